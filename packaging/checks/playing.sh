# Sourced by the checks, after desktop.sh. What they do in the game's window, in any language.

# Release 1.0 wrote this file, and every later release must open it.
old_data="$tree/tests/storage/samples/release-1.0/klondike.sqlite"

has_one_window() { [ "$(windows "^Klondike" | wc -l)" = 1 ]; }
is_closed() { ! windows "^Klondike"; }

# A key sent in the instant that a window gets the focus can be lost.
is_ready() { shows "^Klondike" && copies ctrl+c 'klondike://.*'; }

# has_deal NUMBER DRAW
has_deal() { shows "^Klondike.* $1[ ,]" && copies ctrl+c "klondike://deal/$1?draw=$2"; }

quit_game() {
    xdotool key ctrl+q
    eventually is_closed || fail "the game did not quit"
}

play_a_move() {
    xdotool key d
    copies ctrl+shift+c 'klondike://deal/617?draw=3&moves=D'
}
has_my_move() { has_deal 617 3 && copies ctrl+shift+c 'klondike://deal/617?draw=3&moves=D'; }

poses_a_puzzle() {
    xdotool key t
    shows "^Train" && xdotool key alt+s && shows "^Puzzle 1 of 5" && xdotool key Escape || return
    eventually raises "^Train" && xdotool key Escape && is_ready
}

# history FILE NAME: exports the history to FILE, which the game knows as NAME, and prints the
# columns that every release has.
history() {
    xdotool key ctrl+i
    shows "^Statistics" && xdotool key alt+e && shows "^Export" || return
    xdotool key ctrl+a type "$2" && xdotool key Return
    eventually test -s "$1" && eventually raises "^Statistics" || return
    xdotool key Escape && is_ready || return
    tr -d '\r' <"$1" | cut -d, -f1-8 | grep . && grep -q ,won, "$1" && rm "$1"
}
notes_history() { history "$@" >"$scratch/before.csv"; }
has_same_history() { history "$@" >"$scratch/after.csv" && diff "$scratch"/*.csv; }

# Austria has no translation of its own, and must get Germany's.
german=de_AT.UTF-8
make_german() { mkdir -p "$1" && localedef --inputfile=de_AT --charmap=UTF-8 "$1/$german"; }
speaks_german() {
    xdotool key ctrl+i
    shows "^Statistik" && xdotool key Escape && is_ready
}
carries_german() {
    for file in '*/klondike_de.qm' '*/qtbase_de.qm' '*/help/de'; do
        find "$1" -path "$file" | grep -q . || return
    done
}

files_of() { (cd "$1" && shift && find "$@" -ipath '*klondike*' | sort); }
