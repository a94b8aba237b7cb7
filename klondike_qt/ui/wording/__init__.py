"""Turns cards, moves and events into words, all through Qt's translation."""

from PySide6.QtCore import QCoreApplication

# lupdate collects text by this name.
translate = QCoreApplication.translate


def joined(*sentences: str) -> str:
    """One after another. A Japanese or Chinese stop has its space built in."""
    text = ""
    for sentence in filter(None, sentences):
        text += sentence if not text or text[-1] in "。！？" else f" {sentence}"
    return text


def dotted(*facts: str) -> str:
    return " · ".join(filter(None, facts))


def stopped(words: str) -> str:
    """With a full stop if it has none, so that speech pauses there."""
    if words[-1] in ".!?…:。！？：":
        return words
    return translate("readings", "{0}.", "Ends a spoken phrase, for a pause").format(words)
