#!/bin/sh
launcher=$0
while [ -L "$launcher" ]; do
    target=$(readlink "$launcher")
    case $target in
        /*) launcher=$target ;;
        *) launcher=$(dirname "$launcher")/$target ;;
    esac
done
program=$(dirname "$launcher")/program
python=$program/@INTERPRETER@

if [ -f "$python" ]; then
    # macOS marks each downloaded file, and would ask about every library in turn. Whoever got this far has
    # allowed the launcher, so the mark comes off the rest of this download.
    if [ -x /usr/bin/xattr ] && /usr/bin/xattr -p com.apple.quarantine "$python" >/dev/null 2>&1; then
        /usr/bin/xattr -dr com.apple.quarantine "$program"
    fi
    if [ $# -gt 0 ] || [ ! -t 0 ]; then
        exec "$python" -I "$program/start.py" "$@"
    fi
    "$python" -I "$program/start.py" && exit
    status=$?
else
    echo 'Ionwake cannot start from inside its archive, so unpack it first.' >&2
    echo 'If you have done that, put this file back beside the "program" folder.' >&2
    status=1
fi

# After a double-click, the window would close before the error could be read.
if [ $# -eq 0 ] && [ -t 0 ]; then
    printf 'Press Enter to close. '
    read -r _
fi
exit "$status"
