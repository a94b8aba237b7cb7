#!/bin/sh
# Tries the .deb and the archive as a player would, in a minimal Debian that has no Python.
# EARLIER is a folder with an earlier release's packages, to upgrade from.
# Needs root, debootstrap, locales, xvfb, openbox, xdotool, xclip and x11-utils.
set -eu
usage="usage: [EARLIER=FOLDER] debian.sh FOLDER-OF-PACKAGES [SUITE]"
packages=$(realpath "${1:?$usage}") suite=${2:-bookworm} tree=$(realpath "$(dirname "$0")/../..")
cache="${KLONDIKE_CHECK_CACHE:-$HOME/.cache/klondike-checks}/$suite"
# shellcheck source=packaging/checks/desktop.sh
. "$tree/packaging/checks/desktop.sh"
# shellcheck source=packaging/checks/playing.sh
. "$tree/packaging/checks/playing.sh"
root="$scratch/root" home="/home/a player"
[ "$(id -u)" = 0 ] || fail "this check needs root"

# Each command has its mounts to itself, so that none is left when the folder is removed.
inside() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount -t proc proc "$0/proc"; exec chroot "$0" "$@"' "$root" \
        env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
}
player() {
    inside setpriv --reuid=1000 --regid=1000 --clear-groups \
        env HOME="$home" PATH="$home/.local/bin:/usr/bin:/bin" DISPLAY="$DISPLAY" "$@"
}
quietly() { "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2 && false; }; }
apt_get() { quietly inside apt-get --yes --no-install-recommends "$@"; }
lacks_python() { [ -z "$(find "$root/usr/bin" -name 'python*')" ]; }
launch() {
    player "$@" >>"$scratch/game.log" 2>&1 &
    is_ready || fail "$*: $(cat "$scratch/game.log")"
}
resolves_libraries() {
    ! inside sh -c 'export LD_LIBRARY_PATH=/usr/lib/klondike/_internal
        find /usr/lib/klondike -type f -name "*.so*" -exec ldd {} +' 2>&1 | grep "not found"
}
matches_its_entry() {
    class=$(sed -n 's/^StartupWMClass=//p' "$root/usr/share/applications/klondike.desktop")
    xprop -id "$(xdotool getactivewindow)" WM_CLASS | grep -qF "\"$class\""
}
advises() { player "$1" --advise --json 617 | grep -q '"chance"'; }
forgets_links() { ! grep -qs klondike "$root$home/.config/mimeapps.list"; }
leaves_nothing() { [ -z "$(cd "$root" && find "$@" ! -type d -ipath '*klondike*')" ]; }

bootstrap() {
    if [ ! -d "$cache/base" ]; then
        # shellcheck disable=SC2016
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
        mkdir -p "$cache/debs"
        quietly unshare --mount debootstrap --variant=minbase --cache-dir="$cache/debs" \
            "$suite" "$scratch/base" ${mirror:+"$mirror"}
        mv "$scratch/base" "$cache/base"
    fi
    cp -a "$cache/base" "$root"
    cp /etc/resolv.conf /etc/hosts "$root/etc/"
    cp "$cache"/debs/*.deb "$root/var/cache/apt/archives/"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/quick"
    inside useradd --uid 1000 --create-home --home-dir "$home" player
    make_german "$root/usr/lib/locale"
    apt_get update
}

try_deb() {
    cp "$packages"/klondike_*.deb "$root/tmp/klondike.deb"
    check "the .deb installs on $suite" apt_get install /tmp/klondike.deb
    check "its dependencies hold every library" resolves_libraries
    check "klondike-solve runs" quietly player klondike-solve 617
    check "it gives advice" advises klondike-solve
    check "the game draws with those alone" player klondike --screenshot /tmp/deal.png
    # These stand in for a desktop.
    apt_get install xdg-utils libglib2.0-bin
    cp -n "$root"/var/cache/apt/archives/*.deb "$cache/debs/" || true
    check "there is no Python" lacks_python

    check "the menu entry starts the game" launch gio launch /usr/share/applications/klondike.desktop
    check "the window's class matches the entry" matches_its_entry
    xdotool key ctrl+o
    check "Ctrl+O opens the dialog" shows "^Open.* deal"
    xdotool type 4242
    xdotool key Return
    check "the dialog opens a deal" has_deal 4242 '[13]'
    player xdg-open 'klondike://deal/617?draw=3'
    check "a link opens in the running game" has_deal 617 3
    check "there is one window" has_one_window
    player xdg-open 'klondike://deal/5?draw=3'
    has_deal 5 3 && quit_game

    launch xdg-open 'klondike://deal/617?draw=3'
    check "a link opens with the game closed" has_deal 617 3
    check "a move is played" play_a_move
    check "Train poses a puzzle" poses_a_puzzle
    quit_game
    try_german klondike /usr/lib/klondike /usr/share/applications/klondike.desktop

    files_of "$root" usr etc >"$scratch/deb-files"
    apt_get purge klondike
    check "removal leaves no file of the program" leaves_nothing usr etc
}

# try_german COMMAND FOLDER MENU-ENTRY
try_german() {
    check "it carries the German texts, Qt's included" carries_german "$root$2"
    check "its menu entry has German" grep -q '^Comment\[de\]=' "$root$3"
    launch env LANG="$german" "$1"
    check "in Austria it speaks German" speaks_german
    check "and has the same round and links" has_my_move
    quit_game
}

try_archive() {
    mkdir "$root$home/My downloads"
    tar -xf "$packages"/klondike-*-linux-*.tar.xz -C "$root$home/My downloads" --strip-components=1
    for round in "installs without root" "installs over itself"; do
        check "the archive $round" quietly player "$home/My downloads/install.sh"
    done
    mv "$root$home/My downloads" "$root/tmp/unpacked"
    check "it gives advice" advises "$home/.local/bin/klondike-solve"
    entry="$home/.local/share/applications/klondike.desktop"
    check "its menu entry is valid" player desktop-file-validate "$entry"
    check "its menu entry starts the game" launch env PATH=/usr/bin gio launch "$entry"
    check "removing the .deb kept the round" has_my_move
    quit_game
    try_german "$home/.local/bin/klondike" "$home/.local/lib/klondike" "$entry"
    launch env PATH=/usr/bin gio open 'klondike://deal/98?draw=1'
    check "GNOME's opener finds it" has_deal 98 1
    quit_game
    quietly player "$home/.local/lib/klondike/install.sh" --remove
    mv "$root$home/.local/share/klondike" "$scratch/data"
    check "removing it keeps the data" [ -n "$(ls "$scratch/data")" ]
    check "and leaves no file of the program" leaves_nothing ".$home/.local"
    check "nor its link handler" forgets_links
}

# The earlier game is still open while apt replaces it, as it would be in a nightly update.
try_upgrade() {
    data="$root$home/.local/share/klondike" csv=/tmp/history.csv
    install -D --owner=1000 --mode=600 "$old_data" "$data/klondike.sqlite"
    chown 1000 "$data"
    cp "$EARLIER"/klondike_*.deb "$root/tmp/earlier.deb"
    apt_get install /tmp/earlier.deb
    launch klondike 'klondike://deal/617?draw=3'
    check "the earlier release plays a move" play_a_move
    check "and exports its statistics" notes_history "$root$csv" $csv
    check "this release installs over it" apt_get install /tmp/klondike.deb
    quit_game
    check "no earlier file is left" [ "$(files_of "$root" usr etc)" = "$(cat "$scratch/deb-files")" ]
    launch klondike
    check "the upgrade kept the table" has_my_move
    check "and the statistics" has_same_history "$root$csv" $csv
    quit_game
    check "and logged no error" [ ! -e "$data/errors.log" ]
    apt_get purge klondike
}

# By itself, with no desktop to ask, xdg-open finds nothing under a home with a space in its name.
try_archive_with_xdg_open() {
    home=/home/player
    install --directory --owner=1000 "$root$home"
    quietly player /tmp/unpacked/install.sh
    launch env PATH=/usr/bin xdg-open 'klondike://deal/99?draw=1'
    check "xdg-open finds the archive's game" has_deal 99 1
    quit_game
}

bootstrap
start_display
try_deb
try_archive
if [ -n "${EARLIER:-}" ]; then try_upgrade; fi
try_archive_with_xdg_open
check "the game logged no error" [ ! -e "$scratch/data/errors.log" ]
cat "$scratch/game.log"
