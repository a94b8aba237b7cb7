"""Lays the bar out: the window decides the buttons, and the figures take the room that is left."""

from collections.abc import Mapping

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from klondike_qt.ui.bar.buttons import BarButton, GameButton
from klondike_qt.ui.bar.figures import Figure, FigureLabel, MarkLabel
from klondike_qt.ui.look import Look

LEFT = ("choose_game", "new_deal", "restart", "daily")
RIGHT = ("undo", "redo", "hint", "auto_move", "can_win", "statistics", "settings", "menu")
# What goes, first to last. Every command is in the menus too.
EXTRAS = ("statistics", "auto_move", "restart", "redo", "settings")
ESSENTIALS = ("daily", "can_win")
FIGURES = (
    *("deal", "bank", "moves_to_beat", "time_to_beat", "verdict"),
    *("moves", "chance", "mark", "score", "time"),
)
IN_THE_TITLE = ("deal", "moves_to_beat", "time_to_beat")
# In ems.
ROW, LOW_ROW, FIGURES_ROW = 4.2, 3.4, 3.3
NARROW = 42  # In a narrower window, the figures have a row of their own.
EDGE = 0.6
# What buttons with names, and without, leave for the figures: a mark and four, or two.
FOR_FIGURES = {True: 26, False: 18}
STYLES = ((1.7, 1.8), (1.7, 0.8), (1.3, 0.6))  # A figure's type size and spacing, the best first.
FIGURE = 3.2  # In the figure's own ems: room for 10:00.

Widths = dict[QWidget, int]


class Bar(QWidget):
    """Its height depends on the window alone, so that nothing in it ever moves the cards."""

    mark_clicked = Signal()

    def __init__(self, actions: Mapping[str, QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("Game bar"))
        self.game_button = GameButton(actions["choose_game"], self)
        self.buttons: dict[str, BarButton] = {"choose_game": self.game_button}
        self.buttons |= {name: BarButton(actions[name], self) for name in (*LEFT[1:], *RIGHT)}
        self.figures: dict[str, FigureLabel] = {}
        self._look = Look()
        self._two_rows = self._low = self._with_menu = self._titled = False

    def fit(self, look: Look, window: QSize, low: bool, with_menu: bool, titled: bool) -> None:
        self._look, self._low, self._with_menu, self._titled = look, low, with_menu, titled
        self._two_rows = window.width() < look.px(NARROW)
        row = LOW_ROW if low or self._two_rows else ROW
        self.setFixedHeight(look.px(row) + look.px(FIGURES_ROW) * self._two_rows)
        self.arrange()
        self.update()

    def figures_aloud(self) -> list[str]:
        """Those too that have no room."""
        return [label.accessibleName() for label in self.figures.values()]

    def show_figures(self, figures: Mapping[str, Figure]) -> None:
        changed = list(figures) != list(self.figures)
        for key in self.figures.keys() - figures.keys():
            self.figures[key].hide()
            self.figures[key].deleteLater()
        self.figures = {key: self.figures.get(key) or self._label(key) for key in figures}
        for key, figure in figures.items():
            changed |= self.figures[key].show_figure(figure)
        if changed:
            self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = self._look.colours
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.window))
            painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(colours.line))

    def arrange(self) -> None:
        if not self.isVisible():
            return
        look = self._look
        parts: list[BarButton | FigureLabel] = [*self.buttons.values(), *self.figures.values()]
        for part in parts:
            part.look = look
        area = self.rect().adjusted(look.px(EDGE), 2, -look.px(EDGE), -3)
        left, right = self._buttons_within(area.width())
        if self._two_rows:
            figures, lower = self._figures_within(area.width()), look.px(FIGURES_ROW)
            _spread(left | right, area.adjusted(0, 2, 0, -lower + 2))
            _spread(figures, area.adjusted(0, area.height() - lower + 2, 0, 2))
        else:
            start, end = sum(left.values()), area.width() - sum(right.values())
            figures = self._figures_within(end - start)
            # The figures proper are in the middle of the window, or as near to it as they fit.
            across, mark = sum(figures.values()), figures.get(self.figures.get("mark", self), 0)
            _lay(left, area, 0)
            _lay(figures, area, min(max((area.width() - across - mark) // 2, start), end - across))
            _lay(right, area, end)
        for part in parts:
            part.setVisible(part in left or part in figures or part in right)

    def _label(self, key: str) -> FigureLabel:
        if key != "mark":
            return FigureLabel(self)
        mark = MarkLabel(self)
        mark.clicked.connect(self.mark_clicked)
        return mark

    def _buttons_within(self, room: int) -> tuple[Widths, Widths]:
        """The extras go to save the buttons' names, and come back once those must go anyway."""
        named = [] if self._low or self._two_rows else [(True, n) for n in range(len(EXTRAS) + 1)]
        order = (*EXTRAS, *ESSENTIALS)
        for captioned, count in (*named, *((False, n) for n in range(len(order) + 1))):
            shed = {*order[:count], "" if self._with_menu else "menu"}
            left, right = (self._widths(side, shed, captioned) for side in (LEFT, RIGHT))
            kept = 0 if self._two_rows else self._look.px(FOR_FIGURES[captioned])
            if sum((left | right).values()) + kept <= room:
                break
        for button in self.buttons.values():
            button.captioned = captioned
        return left, right

    def _widths(self, names: tuple[str, ...], shed: set[str], captioned: bool) -> Widths:
        kept = (self.buttons[name] for name in names if name not in shed)
        return {button: button.wanted_width(captioned) for button in kept}

    def _figures_within(self, room: int) -> Widths:
        """They close up, shrink, and then go. With no title, what it would hold goes last."""
        order = sorted(FIGURES, key=lambda key: key in IN_THE_TITLE and not self._titled)
        px, widths = self._look.px, Widths()
        tries = [(style, 0) for style in STYLES] + [(STYLES[-1], n + 1) for n in range(len(order))]
        for (size, spacing), count in tries:
            widths = {}
            for key, label in self.figures.items():
                label.type_size = size
                if key not in order[:count]:
                    widths[label] = max(label.wanted_width(), px(FIGURE * size)) + px(spacing)
            if sum(widths.values()) <= room:
                break
        return widths


def _spread(widths: Widths, row: QRect) -> None:
    spare = (row.width() - sum(widths.values())) // max(len(widths), 1)
    _lay({part: width + spare for part, width in widths.items()}, row, 0)


def _lay(widths: Widths, row: QRect, start: int) -> None:
    left = row.x() + start
    for part, width in widths.items():
        part.setGeometry(left, row.y(), width, row.height())
        left += width
