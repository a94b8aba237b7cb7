"""Real key codes, which are places on the keyboard, under each layout's own map."""

from support.desktop import until

ONE, THREE, FIVE, Q, W, U, A, D, F, Z, C = 10, 12, 14, 24, 25, 30, 38, 40, 41, 52, 54
CONTROL, SHIFT, ENTER = 37, 50, 36
AZERTY, QWERTZ = {Z: W, Q: A}, {Z: 29}  # Where these letters are typed instead.
LAYOUTS = {"fr": AZERTY, "be": AZERTY, "cz": QWERTZ, "ru": {}, "gr": {}, "il": {}, "ara": {}}
LAYOUTS["ru,us"] = {}  # Here Qt has a fallback of its own.


def test_digit_and_letter_keys_work_on_every_layout(desktop):
    game = desktop.launch("1", "--draw", "1")

    def press(*chords):
        for *held, key in chords:
            key = LAYOUTS[layout].get(key, key)
            downs, ups = (" ".join(f"key{way} {code}" for code in held) for way in ("down", "up"))
            desktop.xdo(f"{downs} key {key} {ups}")

    def wait_for(moves):
        def copied():
            press([CONTROL, SHIFT, C])
            return desktop.clipboard()

        until(lambda: copied().partition("&moves=")[2] == moves, seconds=20)

    for layout in LAYOUTS:
        desktop.run("setxkbmap", layout)
        press([FIVE], [ENTER], [ENTER], [D], [D], [D], [U], [CONTROL, Z], [CONTROL, SHIFT, Z])
        wait_for("AHF.D.D")
        press([SHIFT, F])  # Sends the ace of clubs home, where F alone would be Finish.
        wait_for("AHF.D.D.ACF")
        press([CONTROL, THREE])
        until(lambda: "draw 3" in desktop.title().lower(), seconds=20)
        press([CONTROL, ONE], *[[U]] * 4)
        until(lambda: "draw 1" in desktop.title().lower(), seconds=20)
        wait_for("")
    press([CONTROL, Q])
    assert game.wait(30) == 0


def test_on_a_latin_layout_punctuation_is_no_command(desktop):
    n_place, dvorak_d, bepo_d = 57, 43, 31
    desktop.launch("1", "--draw", "1")
    desktop.run("setxkbmap", "fr", "bepo")
    desktop.xdo(f"key {n_place} {bepo_d}")  # An apostrophe, and not New deal.
    desktop.wait_for_position("klondike://deal/1?draw=1&moves=D")
    desktop.run("setxkbmap", "us", "dvorak")
    desktop.xdo(f"keydown {CONTROL} key {Z} key {Q} keyup {CONTROL} key {dvorak_d}")
    desktop.wait_for_position("klondike://deal/1?draw=1&moves=D.D")  # No Undo, and no Quit.
