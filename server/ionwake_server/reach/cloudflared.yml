# Named with --config, so that cloudflared does not read the user's own, whose rules would replace --url.
no-autoupdate: true
