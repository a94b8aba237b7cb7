"""What cards are called, in whichever form a sentence needs."""

from klondike_qt.engine import Card
from klondike_qt.ui.wording import translate


class Name(str):
    """A name that a sentence can decline. Each language gives its own forms, by any labels.

    >>> name = Name("ace of clubs|the: the ace of clubs")
    >>> "{0}. {0:The} goes on {0:the}.".format(name)
    'ace of clubs. The ace of clubs goes on the ace of clubs.'
    """

    _forms: dict[str, str]

    def __new__(cls, text: str) -> "Name":
        plain, *others = text.split("|")
        name = super().__new__(cls, plain)
        name._forms = dict(form.split(": ", 1) for form in others)
        return name

    def __format__(self, label: str) -> str:
        text = self._forms.get(label.lower(), str(self))
        return text[0].upper() + text[1:] if label[:1].isupper() else text


def suit(suit_: int) -> str:
    return (
        translate("cards", "clubs"),
        translate("cards", "diamonds"),
        translate("cards", "hearts"),
        translate("cards", "spades"),
    )[suit_]


def name(card: Card) -> Name:
    forms = (
        #: The plain name, then labelled forms. A sentence asks for one as {card:the}, or with
        #: a capital as {card:The}. Add whichever your language needs, such as "acc".
        translate("cards", "ace of {suit}|the: the ace of {suit}"),
        translate("cards", "2 of {suit}|the: the 2 of {suit}"),
        translate("cards", "3 of {suit}|the: the 3 of {suit}"),
        translate("cards", "4 of {suit}|the: the 4 of {suit}"),
        translate("cards", "5 of {suit}|the: the 5 of {suit}"),
        translate("cards", "6 of {suit}|the: the 6 of {suit}"),
        translate("cards", "7 of {suit}|the: the 7 of {suit}"),
        translate("cards", "8 of {suit}|the: the 8 of {suit}"),
        translate("cards", "9 of {suit}|the: the 9 of {suit}"),
        translate("cards", "10 of {suit}|the: the 10 of {suit}"),
        translate("cards", "jack of {suit}|the: the jack of {suit}"),
        translate("cards", "queen of {suit}|the: the queen of {suit}"),
        translate("cards", "king of {suit}|the: the king of {suit}"),
    )[card.rank - 1]
    return Name(forms.format(suit=suit(card.suit)))
