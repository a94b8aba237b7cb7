"""What the menu entry and the installer say, in each language that the game ships."""

from xml.etree import ElementTree

from product import ROOT


def translate(context: str, text: str) -> str:
    """Only marks a text, since lupdate collects by this name."""
    return text


#: The game's name in the system's menu of programs.
NAME = translate("packages", "Klondike")
#: What kind of program it is, in that menu.
GENERIC_NAME = translate("packages", "Solitaire")
#: With no full stop.
SUMMARY = translate("packages", "Solitaire that knows if you can still win")
#: Words that find the game in that menu, each ended by a plain semicolon. Use any number.
KEYWORDS = translate("packages", "solitaire;patience;cards;")
INSTALLER = {
    "Welcome": translate(
        "installer", "This installs Klondike {version} for you and adds it to the Start menu."
    ),
    "Kept": translate(
        "installer", "If you have played before, your games and statistics are kept."
    ),
    "Play": translate("installer", "Play Klondike"),
    "Removing": translate(
        "installer", "Klondike will be removed. Your games and statistics are kept."
    ),
    "TooOld": translate("installer", "Klondike needs Windows 10, version 1809, or later."),
    "WrongProcessor": translate(
        "installer", "Klondike needs 64-bit Windows. On an Arm processor it needs Windows 11."
    ),
    #: Retry is the button as Windows names it.
    "Running": translate("installer", "Klondike is running. Close it, then choose Retry."),
    "StillRunning": translate("installer", "Klondike is still running."),
}


def translations() -> dict[str, dict[str, str]]:
    """By language, then by the English."""
    found = {}
    for path in sorted((ROOT / "resources" / "translations").glob("klondike_*.ts")):
        texts = {
            message.findtext("source", ""): text
            for context in ElementTree.parse(path).iter("context")
            if context.findtext("name") in ("packages", "installer")
            for message in context.iter("message")
            if (text := message.findtext("translation"))
        }
        if texts:
            found[path.stem.removeprefix("klondike_")] = texts
    return found
