"""Every sentence that an explanation can hold. benchmarks/claims/ has a check for each."""

from klondike_qt.engine.reading.problems import QT_TRANSLATE_NOOP

# What a line achieves.
WAIT = QT_TRANSLATE_NOOP("why", "Keep drawing until {card:the} comes up.")
#: {card} and {other} are cards, such as the 5 of hearts. A place is a card to build on.
MAKES_PLACE = QT_TRANSLATE_NOOP("why", "{card:The} makes a place for {other:the}.")
PLACE_TO_DIG = QT_TRANSLATE_NOOP(
    "why", "{card:The} makes a place for {other:the}, which turns up a card in column {column}."
)
BRINGS_DOWN = QT_TRANSLATE_NOOP(
    "why", "Bringing {card:the} back down makes a place for {other:the}."
)
CLEARS_PLACE = QT_TRANSLATE_NOOP("why", "Moving {card:the} clears a place for {other:the}.")
FREES = QT_TRANSLATE_NOOP("why", "Moving {card:the} frees {other:the} to go home.")
EMPTIES = QT_TRANSLATE_NOOP("why", "Moving {card:the} empties a column for {other:the}.")
LEADS_HOME = QT_TRANSLATE_NOOP("why", "Sending {card:the} home lets {other:the} follow.")
UNCOVERS = QT_TRANSLATE_NOOP(
    "why", "Taking {card:the} uncovers {other:the}, which drawing alone would not reach."
)
SHIFTS = QT_TRANSLATE_NOOP(
    "why", "Taking {card:the} shifts the stock, so that {other:the} comes up."
)
TURNS_UP = QT_TRANSLATE_NOOP("why", "Moving {card:the} turns up a card in column {column}.")
#: The card under it is the face-down one that it covers.
LEADS_ON = QT_TRANSLATE_NOOP("why", "That leads to turning up the card under {other:the}.")
STARTS = QT_TRANSLATE_NOOP(
    "why", "Playing {card:the} leads to turning up the card under {other:the}."
)
BETTER_PLAN = QT_TRANSLATE_NOOP(
    "why", "The better plan plays {card:the}, and turns up the card under {other:the}."
)
AFTERWARDS = QT_TRANSLATE_NOOP("why", "The card under {other:the} can be turned up afterwards.")
WINS = QT_TRANSLATE_NOOP("why", "From there the round can be won.")
IN_STOCK = QT_TRANSLATE_NOOP("why", "This leads to a card that is still in the stock.")

# Why a move is sound.
LOW = QT_TRANSLATE_NOOP(
    "why", "No card ever needs to lie on an ace or a 2, so {card:the} can go home."
)
SAFE = QT_TRANSLATE_NOOP(
    "why", "Both cards that could lie on {card:the} are home, so it is safe there too."
)
#: That is, no card needs to be built on it.
NOT_NEEDED = QT_TRANSLATE_NOOP(
    "why", "No card needs {card:the} for a place any more, so it can go home."
)
#: The cards that lie under them are face down.
DEEPER = QT_TRANSLATE_NOOP(
    "why", "Dig the deeper column first: more cards lie under {card:the} than under {other:the}."
)
SPARE_PLACE = QT_TRANSLATE_NOOP(
    "why", "No other card needs the place on {other:the}, so it is free to use."
)
SPARE_SPACE = QT_TRANSLATE_NOOP(
    "why", "There is an empty column for every king that needs one, so use one."
)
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
STOCK_UNSEEN = QT_TRANSLATE_NOOP("why", "The stock still holds cards that have not been seen.")
WATCH = QT_TRANSLATE_NOOP(
    "why", "Watch for a way to move {card:the}: no column has more cards face down."
)

# What a move spoils.
TAKES_PLACE = QT_TRANSLATE_NOOP("why", "{card:The} would take the only place for {other:the}.")
TAKES_UNSEEN_PLACE = QT_TRANSLATE_NOOP(
    "why", "{card:The} would use up the place on {other:the}, which a hidden card may need."
)
#: The cards that lie under them are face down.
DIGS_LESS = QT_TRANSLATE_NOOP(
    "why", "Moving {card:the} would dig a shallower column than the one under {other:the}."
)
TAKES_SPACE = QT_TRANSLATE_NOOP(
    "why", "{card:The} would take the only empty column, which {other:the} needs."
)
#: {card} is a king, and {other} a queen that needs a king of the other colour.
WRONG_COLOUR = QT_TRANSLATE_NOOP(
    "why", "{card:The} would take the only empty column, but {other:the} needs the other colour."
)
SPACE_TOO_SOON = QT_TRANSLATE_NOOP(
    "why", "{card:The} would take the only empty column, which another king may need more."
)
NO_KING = QT_TRANSLATE_NOOP(
    "why", "Moving {card:the} would empty a column with no king ready to fill it."
)
IDLE = QT_TRANSLATE_NOOP(
    "why", "Building {card:the} serves no plan yet: no column is waiting to move onto it."
)
COVERS = QT_TRANSLATE_NOOP("why", "{card:The} would cover {other:the}, which can soon go home.")
STILL_NEEDED = QT_TRANSLATE_NOOP(
    "why", "{card:The} would go home while {other:the} may still need to lie on it."
)
MAY_BE_NEEDED = QT_TRANSLATE_NOOP(
    "why", "{card:The} would go home while a hidden card may still need to lie on it."
)
NOT_SAFE = QT_TRANSLATE_NOOP(
    "why", "{card:The} is not yet safe at home: a card that could lie on it is still in play."
)
BURIES = QT_TRANSLATE_NOOP(
    "why", "Going home, {card:the} would bury {other:the}, which has to come back down."
)
SHIFTS_AWAY = QT_TRANSLATE_NOOP(
    "why", "Taking {card:the} would shift the stock, so that drawing no longer reaches {other:the}."
)
SHIFTS_PLAN = QT_TRANSLATE_NOOP(
    "why", "Taking {card:the} would shift the stock, so that {other:the} is not there when needed."
)
SHIFTS_ORDER = QT_TRANSLATE_NOOP(
    "why", "Taking {card:the} now would change which stock cards come up, so it is better left."
)
DRAWS_PAST = QT_TRANSLATE_NOOP(
    "why", "A draw would bury {card:the}, and drawing alone would never bring it back."
)
COSTS_PASS = QT_TRANSLATE_NOOP(
    "why", "Drawing past {card:the} means waiting for another pass, and passes are limited."
)

# Why a move can wait.
SHIFTS_UNSEEN = QT_TRANSLATE_NOOP(
    "why", "See the whole stock before you take {card:the}, since that shifts the next pass."
)
COMES_AGAIN = QT_TRANSLATE_NOOP(
    "why", "{card:The} comes up again in the next pass, so see the whole stock first."
)
STAYS_OPEN = QT_TRANSLATE_NOOP(
    "why", "That move will still be open once you have seen the whole stock, so look first."
)
CAN_WAIT = QT_TRANSLATE_NOOP(
    "why", "Moving {card:the} can wait, so see what another move turns up first."
)
LATER = QT_TRANSLATE_NOOP("why", "The order matters: play {other:the} before {card:the}.")
DIG_FIRST = QT_TRANSLATE_NOOP(
    "why", "Turn up a card before a draw buries {card:the}, which may then have a use."
)
NO_GAIN = QT_TRANSLATE_NOOP(
    "why", "Moving {card:the} would turn up no card, so leave it until there is a reason."
)

# With no reason to give.
AS_GOOD = QT_TRANSLATE_NOOP("why", "Moving {card:the} is about as good.")
CLOSE = QT_TRANSLATE_NOOP("why", "The moves are close.")
NO_WORDS = QT_TRANSLATE_NOOP("why", "The coach can’t put the reason into words.")
