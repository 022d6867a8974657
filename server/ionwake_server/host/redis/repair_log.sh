# Cuts an unfinished write off the end of Redis's log, as a power cut leaves one, and keeps a copy.
# Any other damage is refused. Run it in Redis's folder while Redis is stopped: sh repair_log.sh CHECKER,
# where CHECKER is redis-check-aof. It is shell so that Redis's Docker image can run it too.
set -eu
export LC_ALL=C
checker=$1
folder=$PWD/appendonlydir

[ -f "$folder/appendonly.aof.manifest" ] || exit 0
log=$folder/$(sed -n 's/^file \([^ ]*\) .*type i.*/\1/p' "$folder/appendonly.aof.manifest" | tail -n 1)
[ -f "$log" ] || exit 0
report=$("$checker" "$log" 2>&1) && exit 0
sound=$(printf '%s\n' "$report" | sed -n 's/^AOF analyzed:.* ok_up_to=\([0-9]*\),.*/\1/p')
# If the checker could not read the file, Redis will say why.
[ -n "$sound" ] || exit 0
size=$(($(wc -c <"$log")))

# What follows the sound part may be the start of one command or one transaction, then zeros. Anything more
# was written later, so the play in between had been confirmed.
# awk cannot read zeros, so each run of them becomes one \001. One more keeps a cut line from looking whole.
is_one_unfinished_write() {
    { tail -c "+$((sound + 1))" "$log" && printf '\000'; } | tr -s '\000' '[\001*]' | awk '
        zeros || /\001./ || /^EXEC\r$/ || (NR == 1 && !/^[*\001]/) { damaged = 1 }
        /\001/ { zeros = 1 }
        /^\*[0-9]+\r$/ { commands++ }
        /^MULTI\r$/ { if (commands == 1) transaction = 1; else damaged = 1 }
        END { exit (damaged || (commands > 1 && !transaction)) }'
}

if ! is_one_unfinished_write; then
    echo "Redis's log is damaged after byte $sound of $size, and more follows the damage, so nothing was changed." \
        "Restore a backup into a new data directory. Or, to give up all play from there on," \
        "copy $folder somewhere safe and run: \"$checker\" --fix \"$log\"" >&2
    exit 1
fi

copy=$log.before-repair-$(date +%Y%m%d-%H%M%S)-$$
if ! reason=$(cp -p "$log" "$copy" 2>&1); then
    rm -f "$copy"
    echo "Redis's log ends in an unfinished write, and the copy that comes before a repair failed" \
        "(${reason##*: }). Nothing was changed. Make room for $size bytes in $folder, and try again." >&2
    exit 1
fi
sync
dd if=/dev/null of="$log" bs=1 seek="$sound" 2>/dev/null || {
    rm -f "$copy"
    echo "Redis's log ends in an unfinished write, and cannot be repaired. Make $log writable." >&2
    exit 1
}
echo "Repaired Redis's log, which ended in an unfinished write, as after a power cut." \
    "Cut off the last $((size - sound)) of its $size bytes. The log as it was is kept in $copy" >&2
