# Sourced by the checks. Gives them a scratch folder and an X display of their own, and cleans up.

scratch=$(mktemp -d "${TMPDIR:-/tmp}/klondike-check.XXXXXX")
started=""
clean_up() {
    # shellcheck disable=SC2086
    kill $started 2>/dev/null || true
    wait
    rm -rf --one-file-system "$scratch"
}
trap clean_up EXIT
trap 'exit 1' HUP INT TERM

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# check WHAT COMMAND...
check() {
    what=$1
    shift
    "$@" || fail "$what"
    echo "ok: $what"
}

# eventually COMMAND... tries it for a minute.
eventually() {
    for _ in $(seq 300); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.2
    done
    return 1
}

start_display() {
    Xvfb -displayfd 3 -screen 0 1400x1000x24 3>"$scratch/display" 2>/dev/null &
    started="$! $started"
    eventually test -s "$scratch/display" || fail "Xvfb did not start"
    DISPLAY=:$(cat "$scratch/display")
    export DISPLAY
    openbox >/dev/null 2>&1 &
    started="$! $started"
    eventually xdotool get_desktop || fail "openbox did not start"
}

windows() { xdotool search --onlyvisible --name "$1"; }
has_focus() { xdotool getactivewindow getwindowname | grep -q "$1"; }
# Under wine, no window has the focus once a file dialog has closed.
raises() { xdotool windowactivate "$(windows "$1")" && has_focus "$1"; }
shows() { eventually has_focus "$1"; }

# copies KEYS PATTERN: the keys put matching text on the clipboard.
copies() { eventually copied "$@"; }
copied() { xdotool key "$1" && timeout 5 xclip -o -selection clipboard | grep -qx "$2"; }
