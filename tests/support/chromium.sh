#!/bin/sh
# Starts $CHROMIUM without the address bar's pop-ups, which cost each window a second of processor
# time even when headless. Only one --disable-features counts, so this adds to Playwright's.
for flag; do
    shift
    case $flag in
    --disable-features=*) flag="$flag,WebUIOmniboxPopup,WebUIOmniboxAimPopup" ;;
    esac
    set -- "$@" "$flag"
done
exec "$CHROMIUM" "$@"
