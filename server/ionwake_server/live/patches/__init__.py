"""What has changed between two view messages. `web-client/src/net/patches.ts` applies it."""
