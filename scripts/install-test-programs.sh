#!/bin/sh
# Installs the programs that the tests drive, where this machine allows it.
set -eu

PROGRAMS="$(cd "$(dirname "$0")/.." && pwd)/.venv/programs"

has() { command -v "$1" >/dev/null 2>&1; }

system_apt() {
    has apt-get || return 1
    if [ "$(id -u)" = 0 ]; then as_root=env; elif sudo -n true 2>/dev/null; then as_root=sudo; else return 1; fi
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -y -qq --no-install-recommends "$@" >/dev/null
}

system_install() { system_apt update && system_apt install "$@"; }

# Unpacked, not installed: the package would start a relay on every interface, now and at each boot.
unpack_coturn() (
    system_apt update && mkdir -p "$PROGRAMS/coturn" && cd "$PROGRAMS/coturn" &&
        apt-get -qq download coturn 2>/dev/null &&
        system_apt satisfy "$(dpkg-deb --field coturn_*.deb Depends)" &&
        dpkg-deb --extract coturn_*.deb . && rm coturn_*.deb
)

fetch_mediamtx() {
    has micromamba && micromamba create -q -y -p "$PROGRAMS/mediamtx" -c conda-forge "mediamtx=1.17"
}

without() { echo "Could not install $1, so the tests that need it will be skipped." >&2; }

has chromium || has chromium-browser || has google-chrome ||
    system_install chromium || playwright install chromium
has firefox-esr || has firefox || system_install firefox-esr || without Firefox

PATH="$PATH:/usr/sbin:/sbin:$PROGRAMS/coturn/usr/bin:$PROGRAMS/mediamtx/bin"
has ip || system_install iproute2 || without iproute2
has turnserver || unpack_coturn || without coturn
has mediamtx || fetch_mediamtx || without "MediaMTX (it comes through micromamba)"
