#!/bin/sh
# Builds the Windows installer under wine and tries it as a player would. The installer and a
# screenshot are left in FOLDER. Needs wine, wine64, nsis, gcc-mingw-w64-x86-64-win32, micromamba,
# xvfb, openbox, xdotool, xclip and imagemagick.
set -eu
mkdir -p "${1:?usage: wine.sh FOLDER [--no-build]}"
output=$(realpath "$1") tree=$(realpath "$(dirname "$0")/../..")
cache="${KLONDIKE_CHECK_CACHE:-$HOME/.cache/klondike-checks}/wine"
# shellcheck source=packaging/checks/desktop.sh
. "$tree/packaging/checks/desktop.sh"
# shellcheck source=packaging/checks/wine_setup.sh
. "$tree/packaging/checks/wine_setup.sh"
trap 'wineserver --kill || true; clean_up' EXIT
unset KLONDIKE_DATA_DIR  # The prefix has a data folder of its own, and that is under test.

user="$WINEPREFIX/drive_c/users/$(id -un)"
home="$user/AppData/Local/Programs/Klondike" data="$user/AppData/Local/klondike"
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Klondike.lnk"
link_key='Software\Classes\klondike'

has_key() { wine reg query "HKCU\\$1" >/dev/null 2>&1; }
# Under wine, Python takes pipes for its standard streams, but not files.
piped() { true | { "$@" 2>&1 && echo SUCCEEDED; } | tee "$scratch/said" | grep -x SUCCEEDED; }
says() { piped timeout 120 wine "$home/$1" "$2" >/dev/null && grep -q "$3" "$scratch/said"; }
survives_without_console() { timeout 120 wine start /wait /unix "$home/klondike.exe" "$1"; }
start() { wine start "$@" >"$scratch/said" 2>&1 || fail "start $*: $(cat "$scratch/said")"; }
quit() { quit_game && timeout 120 wineserver --wait; }
install() { wine "$output"/klondike-*-windows-setup.exe /S; }
is_refused() { ! install && [ -d "$home/_internal" ]; }
is_gone() { [ ! -e "$home" ] && [ ! -e "$shortcut" ] && ! has_key "$link_key"; }

# Windows would compile the solver with MSVC. Here mingw compiles the same C.
install_game() {
    mkdir "$scratch/site"
    cp -R "$tree/klondike_qt" "$scratch/site"
    cp -R "$tree/resources" "$scratch/site/klondike_qt"
    (cd "$tree" && "$cache/host/bin/python" setup.py --quiet build_ext \
        --build-temp "$scratch/c" --build-lib "$scratch/linux")
    for kernel in kernel fair_kernel; do
        x86_64-w64-mingw32-gcc -shared -O3 -s -static-libgcc -DMS_WIN64= -I"$cache/python/include" \
            -o "$scratch/site/klondike_qt/solver/$kernel/compiled.pyd" \
            "$scratch/c/klondike_qt.solver.$kernel/compiled.c" "$cache/python/python312.dll"
    done
}

build() {
    python=$(winepath --windows "$cache/python")
    piped env WINEPATH="$python;$python\\Library\\bin" PYTHONPATH="Z:$scratch/site" \
        wine "$cache/python/python.exe" "Z:$tree/packaging/build.py" --no-setup --only bundle \
        --work "Z:$scratch/work" --output "Z:$output" >/dev/null || fail "$(cat "$scratch/said")"
    python3 "$tree/packaging/build.py" --only installer --work "$scratch/work" \
        --bundle "$scratch/work/bundle/klondike" --output "$output"
}

try_installer() {
    rm -rf "$home" "$data" "$shortcut"
    check "the installer runs" install
    check "it ships no stand-in" [ -z "$(find "$home" -iname 'icu*.dll' -o -iname mscms.dll)" ]
    check "the solver is compiled" says klondike.exe --version "(compiled solver)"
    check "klondike-solve runs" says klondike-solve.exe 617 617
    check "--version survives with no console" survives_without_console --version
    check "--help survives with no console" survives_without_console --help

    start /unix "$shortcut"
    check "the Start menu entry starts the game" is_ready
    # Wine reads link handlers only from the machine's half of the registry.
    wine reg copy "HKCU\\$link_key" "HKLM\\$link_key" /s /f >/dev/null
    start 'klondike://deal/5?draw=1'
    check "a link opens in the running game" shows "deal 5, draw 1"
    check "there is one window" has_one_window
    check "Copy link works" copies ctrl+c 'klondike://deal/5?draw=1'
    check "an upgrade leaves a running game alone" is_refused
    quit
    start 'klondike://deal/617?draw=3'
    is_ready || true
    check "a link opens with the game closed" shows "deal 617, draw 3"
    xdotool key d
    check "a move is played" copies ctrl+shift+c 'klondike://deal/617?draw=3&.*'
    position=$(xclip -o -selection clipboard)
    import -window root "$output/wine.png"
    quit
    wine reg delete "HKLM\\$link_key" /f >/dev/null

    check "the installer runs over itself" install
    wine "$home/uninstall.exe" /S
    check "the uninstaller removes the program, the entry and the handler" eventually is_gone
    install
    start /unix "$shortcut"
    shows "deal 617, draw 3"
    check "the round outlives both" copies ctrl+shift+c "$position"
    quit
    check "the game logged no error" [ ! -e "$data/errors.log" ]
}

start_display
mkdir -p "$cache"
[ -e "$cache/ready" ] || make_prefix
if [ "${2:-}" != --no-build ]; then
    install_game
    check "the installer is built" build
fi
try_installer
