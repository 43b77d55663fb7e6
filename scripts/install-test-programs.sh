#!/bin/sh
# Installs the programs that the tests drive, where this machine allows it.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

system_install() {
    has apt-get || return 1
    if [ "$(id -u)" = 0 ]; then as_root=env; elif sudo -n true 2>/dev/null; then as_root=sudo; else return 1; fi
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

has chromium || has chromium-browser || has google-chrome ||
    system_install chromium || playwright install chromium
