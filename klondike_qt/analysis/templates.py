"""Every sentence that an explanation can hold. benchmarks/claims.py has a check for each."""

from klondike_qt.engine.reading.problems import QT_TRANSLATE_NOOP

# What a line achieves.
WAIT = QT_TRANSLATE_NOOP("why", "Keep drawing until {card:the} comes up.")
MAKES_PLACE = QT_TRANSLATE_NOOP("why", "{card:The} makes a place for {other:the}.")
BRINGS_DOWN = QT_TRANSLATE_NOOP(
    "why", "Bringing {card:the} back down makes a place for {other:the}."
)
CLEARS_PLACE = QT_TRANSLATE_NOOP("why", "Moving {card:the} clears a place for {other:the}.")
FREES = QT_TRANSLATE_NOOP("why", "Moving {card:the} frees {other:the} to go home.")
EMPTIES = QT_TRANSLATE_NOOP("why", "Moving {card:the} empties a column for {other:the}.")
LEADS_HOME = QT_TRANSLATE_NOOP("why", "Sending {card:the} home lets {other:the} follow.")
UNCOVERS = QT_TRANSLATE_NOOP("why", "Taking {card:the} uncovers {other:the}, which plays too.")
SHIFTS = QT_TRANSLATE_NOOP(
    "why", "Taking {card:the} shifts the stock, so that {other:the} comes up."
)
TURNS_UP = QT_TRANSLATE_NOOP("why", "Moving {card:the} turns up a card in column {column}.")
LEADS_ON = QT_TRANSLATE_NOOP("why", "That leads to turning up a card in column {column}.")
STARTS = QT_TRANSLATE_NOOP(
    "why", "Playing {card:the} leads to turning up a card in column {column}."
)
STILL_TURNS_UP = QT_TRANSLATE_NOOP(
    "why", "The card in column {column} can still be turned up afterwards."
)
IN_STOCK = QT_TRANSLATE_NOOP("why", "This leads to a card that is still in the stock.")

# Why a move is sound.
SAFE = QT_TRANSLATE_NOOP("why", "No card needs to lie on {card:the}, so it is safe at home.")
DEEPER = QT_TRANSLATE_NOOP(
    "why", "Dig where more cards lie face down: {card:the} covers more than {other:the}."
)
SPARE_PLACE = QT_TRANSLATE_NOOP("why", "No other card needs the place on {other:the}.")
WORTH_PLACE = QT_TRANSLATE_NOOP(
    "why", "Turning up a card is worth more than keeping the place on {other:the}."
)
KING_DIGS = QT_TRANSLATE_NOOP(
    "why", "An empty column is well spent on a king that turns up a card."
)
HOME_DIGS = QT_TRANSLATE_NOOP(
    "why", "Going home turns up a card without using a place in the columns."
)
LAST_PASS = QT_TRANSLATE_NOOP(
    "why", "This is the last pass, so take {card:the} before a draw buries it."
)
FEW_PASSES = QT_TRANSLATE_NOOP("why", "Passes are limited, so take {card:the} while it is on top.")
PAYS = QT_TRANSLATE_NOOP("why", "Each card that goes home pays, even if the round is lost.")
LOOK = QT_TRANSLATE_NOOP("why", "See what the stock holds first: it will come round again.")
NOTHING = QT_TRANSLATE_NOOP(
    "why", "No single move turns up a card, so leave the columns as they are for now."
)

# What a move spoils.
TAKES_PLACE = QT_TRANSLATE_NOOP("why", "{card:The} would take the only place for {other:the}.")
TAKES_UNSEEN_PLACE = QT_TRANSLATE_NOOP(
    "why",
    "{card:The} would use up the place on {other:the}, which a hidden card may need.",
)
TAKES_SPACE = QT_TRANSLATE_NOOP(
    "why", "{card:The} would take the only empty column, which {other:the} needs."
)
WRONG_COLOUR = QT_TRANSLATE_NOOP(
    "why",
    "{card:The} would take the only empty column, but {other:the} needs the other colour.",
)
SPACE_TOO_SOON = QT_TRANSLATE_NOOP(
    "why", "{card:The} would take the only empty column before you know which king needs it most."
)
NO_KING = QT_TRANSLATE_NOOP(
    "why", "Moving {card:the} would empty a column with no king ready to fill it."
)
IDLE = QT_TRANSLATE_NOOP("why", "No column is waiting to move onto {card:the}.")
COVERS = QT_TRANSLATE_NOOP("why", "{card:The} would cover {other:the}, which needs to go home.")
STILL_NEEDED = QT_TRANSLATE_NOOP(
    "why", "{card:The} would go home while {other:the} may still need to lie on it."
)
MAY_BE_NEEDED = QT_TRANSLATE_NOOP(
    "why", "{card:The} would go home while a hidden card may still need to lie on it."
)
SHIFTS_AWAY = QT_TRANSLATE_NOOP(
    "why", "Taking {card:the} would shift the stock, so that drawing no longer reaches {other:the}."
)
SHIFTS_UNSEEN = QT_TRANSLATE_NOOP(
    "why",
    "Taking {card:the} would change what comes up in the next pass, before you have seen it all.",
)
COMES_AGAIN = QT_TRANSLATE_NOOP(
    "why",
    "{card:The} comes up again in the next pass, so see the whole stock first.",
)
STAYS_OPEN = QT_TRANSLATE_NOOP(
    "why", "{card:The} can still move once you have seen the whole stock, so look first."
)
DRAWS_PAST = QT_TRANSLATE_NOOP("why", "After a draw, drawing no longer reaches {card:the}.")
COSTS_PASS = QT_TRANSLATE_NOOP(
    "why", "A draw buries {card:the} until the next pass, and passes are limited."
)

# With no reason to give.
AS_GOOD = QT_TRANSLATE_NOOP("why", "Moving {card:the} is about as good.")
CLOSE = QT_TRANSLATE_NOOP("why", "The moves are close.")
NO_WORDS = QT_TRANSLATE_NOOP("why", "The coach can’t put the reason into words.")
