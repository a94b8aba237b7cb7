"""Why a text can't be read, in words for a player."""


def QT_TRANSLATE_NOOP(_context: str, text: str) -> str:
    # lupdate collects text under this name, so the window can translate without Qt in here.
    return text


NOTHING = QT_TRANSLATE_NOOP("links", "Enter a deal number, a link or a table.")
TOO_LONG = QT_TRANSLATE_NOOP(
    "links", "That is too long for a link or a table: the limit is 64 KiB."
)
NO_DEAL = QT_TRANSLATE_NOOP("links", "There is no deal number or link in “{0}”.")
NOT_A_DEAL_LINK = QT_TRANSLATE_NOOP("links", "A link looks like klondike://deal/617?draw=3.")
NOT_A_NUMBER = QT_TRANSLATE_NOOP("links", "“{0}” is not a number.")
NOT_WHOLE = QT_TRANSLATE_NOOP("links", "{0} is not a whole number.")
OUT_OF_RANGE = QT_TRANSLATE_NOOP("links", "Deals run from 1 to 1,000,000, so there is no {0}.")
TWO_NUMBERS = QT_TRANSLATE_NOOP("links", "There are two numbers here, {0} and {1}. Enter one.")
TWO_LINKS = QT_TRANSLATE_NOOP("links", "There are two different links here. Enter one.")
BAD_DRAW = QT_TRANSLATE_NOOP("links", "Draw is 1 or 3, not “{0}”.")
TWO_DRAWS = QT_TRANSLATE_NOOP("links", "This names both draw 1 and draw 3. Enter one.")
BAD_VARIANT = QT_TRANSLATE_NOOP("links", "The variant is classic, three-pass or vegas, not “{0}”.")
TWO_VARIANTS = QT_TRANSLATE_NOOP("links", "This names two variants, “{0}” and “{1}”. Enter one.")
UNCLEAR = QT_TRANSLATE_NOOP(
    "links", "“{0}” is unclear. Write a game as “Vegas, draw 3”, and a table’s pass as “pass 2”."
)
BESIDE_LINK = QT_TRANSLATE_NOOP("links", "“{0}” does not go with this link. Enter one of them.")
TOO_MANY_MOVES = QT_TRANSLATE_NOOP("links", "That link has more than 10,000 moves.")
CUT_OFF = QT_TRANSLATE_NOOP("links", "Move {0} is cut off. Copy the whole link again.")
NOT_A_MOVE = QT_TRANSLATE_NOOP("links", "Move {0}, “{1}”, is not a move.")
ILLEGAL = QT_TRANSLATE_NOOP("links", "Move {0}, {1}, is illegal in that deal.")
ILLEGAL_HERE = QT_TRANSLATE_NOOP("links", "Move {0}, {1}, is illegal on that table.")

# Tables.
NOT_A_CARD = QT_TRANSLATE_NOOP("links", "“{0}” is not a card. Cards look like 7D, 10H or QS.")
NOT_DIGITS = QT_TRANSLATE_NOOP(
    "links", "Card {0}, “{1}”, is not a card: ranks run from 01 to 13, and suits from 1 to 4."
)
TWICE = QT_TRANSLATE_NOOP("links", "{0} is there twice.")
TWICE_AND_MISSING = QT_TRANSLATE_NOOP("links", "{0} is there twice, and {1} is missing.")
HOME_AND_OUT = QT_TRANSLATE_NOOP("links", "{0} is there twice: it is also home, under {1}.")
MISSING = QT_TRANSLATE_NOOP("links", "{0} is missing.")
FEW_MISSING = QT_TRANSLATE_NOOP("links", "These cards are missing: {0}.")
NOT_52 = QT_TRANSLATE_NOOP("links", "A table has 52 cards, and this one has {0}.")
NOT_SEVEN = QT_TRANSLATE_NOOP("links", "A table has seven columns, and this one has {0}.")
NO_COLUMN = QT_TRANSLATE_NOOP("links", "There is no line for column {0}.")
BAD_COLUMN = QT_TRANSLATE_NOOP("links", "Columns run from 1 to 7, so there is no {0}.")
PILE_TWICE = QT_TRANSLATE_NOOP("links", "“{0}” is there twice. Enter one table.")
NO_PILE = QT_TRANSLATE_NOOP(
    "links", "“{0}” is in no pile. Write a table in lines, such as “1: 7D” and “2: ?? AH”."
)
NOT_A_RUN = QT_TRANSLATE_NOOP(
    "links", "Column {0} is not a run: {1} can’t lie on {2}, unless that is face down."
)
NONE_FACE_UP = QT_TRANSLATE_NOOP("links", "Column {0} must end in a face-up card.")
UNKNOWN_FACE_UP = QT_TRANSLATE_NOOP("links", "Column {0} has an unknown card face up. Name it.")
DOWN_ON_UP = QT_TRANSLATE_NOOP("links", "Column {0} has a face-down card on a face-up one.")
TOO_MANY_DOWN = QT_TRANSLATE_NOOP(
    "links", "Column {0} has more face-down cards than a deal leaves there."
)
BIG_STOCK = QT_TRANSLATE_NOOP(
    "links", "The stock and waste hold 24 cards at most, and this table leaves them {0}."
)
UNKNOWN_HOME = QT_TRANSLATE_NOOP("links", "A card that is home can’t be unknown. Name it.")
TWO_HOME = QT_TRANSLATE_NOOP("links", "Home names both {0} and {1}. Give each suit’s top card.")
BAD_PASS = QT_TRANSLATE_NOOP("links", "This game has no pass “{0}”.")
TWO_PASSES = QT_TRANSLATE_NOOP("links", "This names both pass {0} and pass {1}. Enter one.")
BAD_JSON = QT_TRANSLATE_NOOP("links", "This JSON is broken or cut off at “{0}”.")
DEEP_JSON = QT_TRANSLATE_NOOP("links", "This JSON is nested too deeply or too large for a table.")
NO_TABLEAU = QT_TRANSLATE_NOOP("links", "This JSON has no “tableau piles”.")


class LinkError(ValueError):
    """The text names no deal. The message says why, in words for a player."""

    def __init__(self, template: str, *values: object) -> None:
        super().__init__(template, *values)
        self.template = template
        texts = ("".join(c if c.isprintable() else " " for c in str(it)[:41]) for it in values)
        self.values = [it[:39] + "…" if len(it) > 40 else "�" if it == " " else it for it in texts]

    def __str__(self) -> str:
        return self.template.format(*self.values)
