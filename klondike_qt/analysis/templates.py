"""Every sentence that an explanation can hold."""

from klondike_qt.engine.reading.problems import QT_TRANSLATE_NOOP

NO_WORDS = QT_TRANSLATE_NOOP("why", "The coach can’t put the reason into words.")
TURNS_UP = QT_TRANSLATE_NOOP("why", "Moving {card:the} turns up a card in column {column}.")
