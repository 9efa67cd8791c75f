#!/bin/sh
# Docker restarts a failed container within seconds, and Discord resets a token that logs in
# 1000 times in a day. So two starts are kept two minutes apart, however the first one ended.
set -eu

if [ "${1:-}" = run ]; then
    stamp="$DIAMANTEN_DB.started"
    since=$(($(date +%s) - $(stat -c %Y "$stamp" 2>/dev/null || echo 0)))
    if [ "$since" -ge 0 ] && [ "$since" -lt 120 ]; then
        sleep $((120 - since)) &
        trap 'kill $!; exit 0' TERM INT
        echo "Waiting $((120 - since)) s, to stay within Discord's daily limit on logins."
        wait
    fi
    # On a full or read-only disk, go on: the bot says what is wrong, and doesn't log in until it is mended.
    { rm -f "$stamp" && touch "$stamp"; } 2>/dev/null || true
fi
exec diamanten "$@"
