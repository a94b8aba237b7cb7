"""Lays the bar out, shedding what matters least as the window narrows."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from klondike_qt.ui.bar.buttons import BarButton, GameButton
from klondike_qt.ui.bar.figures import Figure, FigureLabel
from klondike_qt.ui.look import Look

LEFT = ("choose_game", "new_deal", "restart", "daily")
RIGHT = ("undo", "redo", "hint", "auto_move", "judge", "statistics", "settings", "menu")
# What goes, first to last. Every command is in the menus too, and the deal in the window's title.
EXTRAS = ("statistics", "auto_move", "restart", "spacing", "redo", "settings")
ESSENTIALS = (
    *("daily", "large type", "deal", "bank", "moves_to_beat", "time_to_beat", "verdict"),
    *("judge", "moves", "mark", "chance", "score", "time"),
)
# In ems.
ROW, LOW_ROW, FIGURES_ROW = 4.2, 3.4, 3.3
NARROW = 42  # In a narrower window, the figures have a row of their own.
EDGE = 0.6
FIGURE = 3.2  # In the figure's own ems: room for 10:00.


class Form(NamedTuple):
    """What is left on show, each with its width."""

    left: dict[QWidget, int]
    figures: dict[QWidget, int]
    right: dict[QWidget, int]
    captioned: bool


class Bar(QWidget):
    """Its height depends on the window alone, so that nothing in it ever moves the cards."""

    def __init__(self, actions: Mapping[str, QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("Game bar"))
        self.game_button = GameButton(actions["choose_game"], self)
        self.buttons: dict[str, BarButton] = {"choose_game": self.game_button}
        self.buttons |= {name: BarButton(actions[name], self) for name in (*LEFT[1:], *RIGHT)}
        self.figures: dict[str, FigureLabel] = {}
        self.marks: Sequence[str] = ()  # Every word that the mark may show.
        self._look, self._two_rows, self._low, self._with_menu = Look(), False, False, False

    def fit(self, look: Look, window: QSize, low: bool, with_menu: bool) -> None:
        self._look, self._low, self._with_menu = look, low, with_menu
        self._two_rows = window.width() < look.px(NARROW)
        row = LOW_ROW if low or self._two_rows else ROW
        self.setFixedHeight(look.px(row) + look.px(FIGURES_ROW) * self._two_rows)
        self.arrange()
        self.update()

    def show_game(self, variant: str, detail: str) -> None:
        if self.game_button.show_game(variant, detail):
            self.arrange()

    def show_figures(self, figures: Mapping[str, Figure]) -> None:
        changed = list(figures) != list(self.figures)
        for key in self.figures.keys() - figures.keys():
            self.figures[key].hide()
            self.figures[key].deleteLater()
        self.figures = {key: self.figures.get(key) or FigureLabel(self) for key in figures}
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
        if self._two_rows:
            form = self._in_two_rows(area)
        else:
            form = self._first_to_fit(area.width(), buttons=True, figures=True)
            left, figures, right = (sum(widths.values()) for widths in form[:3])
            # The figures proper are in the middle of the window, or as near to it as they fit.
            mark = form.figures.get(self.figures.get("mark", self), 0)
            middle = (area.width() - figures - mark) // 2
            start = min(max(middle, left), area.width() - right - figures)
            self._lay(form.left, area, 0)
            self._lay(form.figures, area, start)
            self._lay(form.right, area, area.width() - right)
        for button in self.buttons.values():
            button.captioned = form.captioned
        for part in parts:
            part.setVisible(part in form.left or part in form.figures or part in form.right)

    def _in_two_rows(self, area: QRect) -> Form:
        form = self._first_to_fit(area.width(), buttons=True, figures=False)
        figures = self._first_to_fit(area.width(), buttons=False, figures=True).figures
        lower = self._look.px(FIGURES_ROW)
        for widths, row in (
            (form.left | form.right, area.adjusted(0, 2, 0, -lower + 2)),
            (figures, area.adjusted(0, area.height() - lower + 2, 0, 2)),
        ):
            spare = (row.width() - sum(widths.values())) // max(len(widths), 1)
            self._lay({part: width + spare for part, width in widths.items()}, row, 0)
        return form._replace(figures=figures)

    def _first_to_fit(self, room: int, buttons: bool, figures: bool) -> Form:
        for form in self._forms(buttons, figures):
            if sum(sum(widths.values()) for widths in form[:3]) <= room:
                break
        return form

    def _forms(self, buttons: bool, figures: bool) -> Iterator[Form]:
        """The extras go to save the buttons' names, and come back once those must go anyway."""
        for captioned in (False,) if self._low or self._two_rows else (True, False):
            steps = EXTRAS if captioned else (*EXTRAS, *ESSENTIALS)
            for count in range(len(steps) + 1):
                shed = {*steps[:count], "" if self._with_menu else "menu"}
                yield Form(
                    self._button_widths(LEFT if buttons else (), shed, captioned),
                    self._figure_widths(shed) if figures else {},
                    self._button_widths(RIGHT if buttons else (), shed, captioned),
                    captioned,
                )

    def _button_widths(
        self, names: Sequence[str], shed: set[str], captioned: bool
    ) -> dict[QWidget, int]:
        kept = (self.buttons[name] for name in names if name not in shed)
        return {button: button.wanted_width(captioned) for button in kept}

    def _figure_widths(self, shed: set[str]) -> dict[QWidget, int]:
        """Each has room to grow, or a hint's mark would move Hint from under the pointer."""
        px, small = self._look.px, "large type" in shed
        widths: dict[QWidget, int] = {}
        spacing = px(0.6 if "spacing" in shed else 1.8)
        for key, label in self.figures.items():
            label.type_size = 1.3 if small else 1.7
            least = px(FIGURE * label.type_size)
            if key == "mark" and not self._two_rows:
                least = max(map(label.mark_width, self.marks))
            if key not in shed and (label.figure.value or not self._two_rows):
                widths[label] = max(label.wanted_width(), least) + spacing
        return widths

    def _lay(self, widths: Mapping[QWidget, int], row: QRect, start: int) -> None:
        left = row.x() + start
        for part, width in widths.items():
            part.setGeometry(left, row.y(), width, row.height())
            left += width
