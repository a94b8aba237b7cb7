#!/bin/sh
# Tries the .deb and the archive as a player would, in a minimal Debian that has no Python.
# Needs root, debootstrap, xvfb, openbox, xdotool, xclip and x11-utils.
set -eu
usage="usage: debian.sh FOLDER-OF-PACKAGES [SUITE]"
packages=$(realpath "${1:?$usage}") suite=${2:-bookworm}
cache="${KLONDIKE_CHECK_CACHE:-$HOME/.cache/klondike-checks}/$suite"
# shellcheck source=packaging/checks/desktop.sh
. "$(dirname "$0")/desktop.sh"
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
has_my_move() { shows "deal 617, draw 3" && copies ctrl+shift+c "$position"; }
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
    apt_get update
}

try_deb() {
    cp "$packages"/klondike_*.deb "$root/tmp/klondike.deb"
    check "the .deb installs on $suite" apt_get install /tmp/klondike.deb
    check "its dependencies hold every library" resolves_libraries
    check "klondike-solve runs" quietly player klondike-solve 617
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
    check "the dialog opens a deal" shows "deal 4242, draw"
    player xdg-open 'klondike://deal/617?draw=3'
    check "a link opens in the running game" shows "deal 617, draw 3"
    check "there is one window" has_one_window
    check "Copy link works" copies ctrl+c 'klondike://deal/617?draw=3'
    player xdg-open 'klondike://deal/5?draw=3'
    shows "deal 5, draw 3" && quit_game

    launch xdg-open 'klondike://deal/617?draw=3'
    check "a link opens with the game closed" shows "deal 617, draw 3"
    xdotool key d
    check "a move is played" copies ctrl+shift+c 'klondike://deal/617?draw=3&.*'
    position=$(xclip -o -selection clipboard)
    quit_game
}

try_upgrade_and_removal() {
    dpkg-deb --raw-extract "$root/tmp/klondike.deb" "$scratch/next"
    sed -i '/^Version:/s/$/+next/' "$scratch/next/DEBIAN/control"
    quietly dpkg-deb -Znone --build "$scratch/next" "$root/tmp/next.deb"
    check "a later version installs over it" apt_get install /tmp/next.deb
    launch klondike
    check "the upgrade kept the round" has_my_move
    quit_game
    apt_get purge klondike
    check "removal leaves no file of the program" leaves_nothing usr etc
}

try_archive() {
    mkdir "$root$home/My downloads"
    tar -xf "$packages"/klondike-*-linux-*.tar.xz -C "$root$home/My downloads" --strip-components=1
    for round in "installs without root" "installs over itself"; do
        check "the archive $round" quietly player "$home/My downloads/install.sh"
    done
    mv "$root$home/My downloads" "$root/tmp/unpacked"
    entry="$home/.local/share/applications/klondike.desktop"
    check "its menu entry is valid" player desktop-file-validate "$entry"
    check "its menu entry starts the game" launch env PATH=/usr/bin gio launch "$entry"
    check "removing the .deb kept the round" has_my_move
    quit_game
    launch env PATH=/usr/bin gio open 'klondike://deal/98?draw=1'
    check "GNOME's opener finds it" shows "deal 98, draw 1"
    quit_game
    quietly player "$home/.local/lib/klondike/install.sh" --remove
    mv "$root$home/.local/share/klondike" "$scratch/data"
    check "removing it keeps the data" [ -n "$(ls "$scratch/data")" ]
    check "and leaves no file of the program" leaves_nothing ".$home/.local"
    check "nor its link handler" forgets_links
}

# By itself, with no desktop to ask, xdg-open finds nothing under a home with a space in its name.
try_archive_with_xdg_open() {
    home=/home/player
    install --directory --owner=1000 "$root$home"
    quietly player /tmp/unpacked/install.sh
    launch env PATH=/usr/bin xdg-open 'klondike://deal/99?draw=1'
    check "xdg-open finds the archive's game" shows "deal 99, draw 1"
    quit_game
}

bootstrap
start_display
try_deb
try_upgrade_and_removal
try_archive
try_archive_with_xdg_open
check "the game logged no error" [ ! -e "$scratch/data/errors.log" ]
cat "$scratch/game.log"
