#!/bin/sh
# Builds the Windows installer under wine and tries it as a player would. The installer and a
# screenshot are left in FOLDER. EARLIER is a folder with an earlier release's installer, to upgrade
# from. Needs what wine_setup.sh does, nsis, locales, xvfb, openbox, xdotool, xclip and imagemagick.
set -eu
mkdir -p "${1:?usage: [EARLIER=FOLDER] wine.sh FOLDER [--no-build]}"
output=$(realpath "$1") tree=$(realpath "$(dirname "$0")/../..")
# shellcheck source=packaging/checks/desktop.sh
. "$tree/packaging/checks/desktop.sh"
# shellcheck source=packaging/checks/playing.sh
. "$tree/packaging/checks/playing.sh"
# shellcheck source=packaging/checks/wine_setup.sh
. "$tree/packaging/checks/wine_setup.sh"
unset KLONDIKE_DATA_DIR  # The prefix has a data folder of its own, and that is under test.

user="$WINEPREFIX/drive_c/users/$(id -un)"
home="$user/AppData/Local/Programs/Klondike" data="$user/AppData/Local/klondike"
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Klondike.lnk"
link_key='Software\Classes\klondike'

has_key() { wine reg query "HKCU\\$1" >/dev/null 2>&1; }
# Under wine, Python takes pipes for its standard streams, but not files.
piped() { true | { "$@" 2>&1 && echo SUCCEEDED; } | tee "$scratch/said" | grep -x SUCCEEDED; }
# says PATTERN PROGRAM ARGUMENT...
says() {
    pattern=$1 program="$home/$2"
    shift 2
    piped timeout 120 wine "$program" "$@" >/dev/null && grep -q "$pattern" "$scratch/said"
}
answers_in_a_box() {
    start /unix "$home/klondike.exe" "$1"
    shows '^Klondike$' && eventually dismisses
}
dismisses() { is_closed || { xdotool key Return && false; }; }  # The first key can be lost.
start() { wine start "$@" >"$scratch/said" 2>&1 || fail "start $*: $(cat "$scratch/said")"; }
quit() { quit_game && timeout 120 wineserver --wait; }
install() { wine "${1:-$output}"/klondike-*-windows-setup.exe /S; }
is_refused() { ! install && [ -d "$home/_internal" ]; }
refuses_old_windows() {
    wine winecfg -v win81
    install || true
    wine winecfg -v win10
    [ ! -e "$home" ]
}
is_gone() { [ ! -e "$home" ] && [ ! -e "$shortcut" ] && ! has_key "$link_key"; }

build() {
    piped windows_python "Z:$tree/packaging/build.py" --no-setup --only bundle \
        --work "Z:$scratch/work" --output "Z:$output" >/dev/null || fail "$(cat "$scratch/said")"
    python3 "$tree/packaging/build.py" --only installer --work "$scratch/work" \
        --bundle "$scratch/work/bundle/klondike" --output "$output"
}

try_installer() {
    rm -rf "$home" "$data" "$shortcut"
    check "the installer refuses Windows 8.1" refuses_old_windows
    check "the installer runs" install
    check "it ships no stand-in" [ -z "$(find "$home" -iname 'icu*.dll' -o -iname mscms.dll)" ]
    files_of "$home/.." Klondike >"$scratch/files"
    check "the solver is compiled" says "(compiled solver)" klondike.exe --version
    check "klondike-solve runs" says 617 klondike-solve.exe 617
    check "it gives advice" says '"chance"' klondike-solve.exe --advise --json 617
    for word in --version --help 0; do
        check "with no console, $word is answered in a box" answers_in_a_box $word
    done

    start /unix "$shortcut"
    check "the Start menu entry starts the game" is_ready
    # Wine reads link handlers only from the machine's half of the registry.
    wine reg copy "HKCU\\$link_key" "HKLM\\$link_key" /s /f >/dev/null
    start 'klondike://deal/5?draw=1'
    check "a link opens in the running game" has_deal 5 1
    check "there is one window" has_one_window
    check "an upgrade leaves a running game alone" is_refused
    quit
    start 'klondike://deal/617?draw=3'
    check "a link opens with the game closed" has_deal 617 3
    check "a move is played" play_a_move
    check "Train poses a puzzle" poses_a_puzzle
    import -window root "$output/wine.png"
    quit
    wine reg delete "HKLM\\$link_key" /f >/dev/null

    check "the installer runs over itself" install
    wine "$home/uninstall.exe" /S
    check "the uninstaller removes the program, the entry and the handler" eventually is_gone
    install
    start /unix "$shortcut"
    check "the round outlives both" has_my_move
    quit
}

try_german() (
    make_german "$scratch/locales"
    export LOCPATH="$scratch/locales" LC_ALL="$german"
    check "it carries the German texts, Qt's included" carries_german "$home"
    start /unix "$shortcut"
    is_ready || fail "the game did not start in German"
    check "in Austria it speaks German" speaks_german
    check "and has the same round and links" has_my_move
    import -window root "$output/wine-german.png"
    quit
    start /unix "$output"/klondike-*-windows-setup.exe
    check "so does the installer" shows Installation
    wineserver --kill && wineserver --wait
)

try_upgrade() {
    csv="$WINEPREFIX/drive_c/history.csv"
    rm -rf "$home" "$data" "$csv"
    mkdir "$data" && cp "$old_data" "$data"
    install "$EARLIER"
    start /unix "$home/klondike.exe" 'klondike://deal/617?draw=3'
    has_deal 617 3 || fail "the earlier release did not start"
    check "the earlier release plays a move" play_a_move
    check "and exports its statistics" notes_history "$csv" 'C:\history.csv'
    quit
    check "this release installs over it" install
    check "no earlier file is left" [ "$(files_of "$home/.." Klondike)" = "$(cat "$scratch/files")" ]
    start /unix "$shortcut"
    check "the upgrade kept the table" has_my_move
    check "and the statistics" has_same_history "$csv" 'C:\history.csv'
    quit
    check "and logged no error" [ ! -e "$data/errors.log" ]
}

start_display
[ -e "$cache/ready" ] || make_prefix
if [ "${2:-}" != --no-build ]; then
    install_requirements package
    install_game
    check "the installer is built" build
fi
try_installer
try_german
check "the game logged no error" [ ! -e "$data/errors.log" ]
if [ -n "${EARLIER:-}" ]; then try_upgrade; fi
