"""One round in History: what is said of it, and how that is laid out."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import (
    QDateTime,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from klondike_qt.game.entries import Mark, Outcome
from klondike_qt.game.results import Result
from klondike_qt.ui.art.painting import round_pen
from klondike_qt.ui.dialogs.parts.badges import Badge, paint_badge
from klondike_qt.ui.dialogs.parts.labels import scaled
from klondike_qt.ui.theme import colours
from klondike_qt.ui.wording import dotted, names, translate

Index = QModelIndex | QPersistentModelIndex
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Entry(NamedTuple):
    badge: Badge
    title: str
    tags: tuple[str, ...]
    ended: str
    moves: str
    time: str
    score: str

    @staticmethod
    def of(result: Result) -> "Entry":
        outcome, moves, seconds, score, mark = result.ending
        won = Badge.CROWN if mark is Mark.CLEAN else Badge.TICK
        badge, title = {
            Outcome.WON: (won, translate("History", "Won deal {deal}")),
            Outcome.LOST: (Badge.LOST, translate("History", "Lost deal {deal}")),
            Outcome.ABANDONED: (Badge.ABANDONED, translate("History", "Abandoned deal {deal}")),
        }[outcome]
        tags = (
            names.mark(mark) if outcome is Outcome.WON or mark is not Mark.CLEAN else "",
            translate("History", "Daily", "A tag on a round of the daily deal")
            if result.daily
            else "",
            names.deal_kind(result.difficulty) if result.difficulty else "",
            translate("History", "%n attempt(s)", None, result.attempts) * (result.attempts > 1),
        )
        ended = QDateTime.fromSecsSinceEpoch(result.ended_at)
        return Entry(
            badge,
            title.format(deal=result.start.deal),
            tuple(filter(None, tags)),
            QLocale().toString(ended, QLocale.FormatType.ShortFormat),
            names.move_count(moves),
            names.duration(seconds),
            "" if score is None else _score(score, result),
        )

    def spoken(self) -> str:
        facts = self.title, *self.tags, self.moves, self.time, self.score, self.ended
        return ", ".join(filter(None, facts))


def _score(score: int, result: Result) -> str:
    if result.start.rules.for_money:
        return names.money(score)
    return translate("History", "%Ln point(s)", None, score)


class EntryPainter(QStyledItemDelegate):
    """Two lines to a round, or four when narrow."""

    def __init__(self, entry_at: Callable[[int], Entry | None], view: QWidget) -> None:
        super().__init__(view)
        self._entry_at, self.narrow = entry_at, False

    def height(self, metrics: QFontMetrics) -> int:
        return round(metrics.height() * (5.8 if self.narrow else 3.6))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if entry := self._entry_at(index.row()):
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _paint_ground(painter, option)
            self._paint_entry(painter, option, entry)
            painter.restore()

    def _paint_entry(self, painter: QPainter, option: QStyleOptionViewItem, entry: Entry) -> None:
        line, box, theme = option.fontMetrics.height(), QRectF(option.rect), colours()
        radius = line * (0.7 if self.narrow else 1.1)
        centre = QPointF(box.left() + 1.6 * radius, box.center().y())
        inside = box.adjusted(3.2 * radius, 0.5 * line, -0.7 * line, 0)
        rows = [
            QRectF(inside.left(), inside.top() + 1.2 * line * row, inside.width(), 1.2 * line)
            for row in range(4)
        ]
        plain, bold = option.font, scaled(option.font, 1.05, bold=True)
        if self.narrow:
            centre.setY(rows[0].center().y() + 0.1 * line)
            _write(painter, rows[0], entry.title, bold, theme.text)
            _write(
                painter, rows[1], dotted(entry.moves, entry.time, entry.score), plain, theme.text
            )
            _write(painter, rows[2], entry.ended, plain, theme.quiet)
            _paint_tags(painter, rows[3].translated(0, 1), plain, entry.tags)
        else:
            second = rows[1].translated(0, 0.2 * line)
            _write(painter, rows[0], entry.score, bold, theme.text, _RIGHT)
            _write(
                painter, second, dotted(entry.ended, entry.moves, entry.time), plain, theme.quiet
            )
            taken = _write(painter, rows[0], entry.title, bold, theme.text) + 0.6 * line
            _paint_tags(painter, rows[0].adjusted(taken, 0, 0, 0), plain, entry.tags)
        paint_badge(painter, centre, radius, entry.badge)


def _paint_ground(painter: QPainter, option: QStyleOptionViewItem) -> None:
    box, theme = QRectF(option.rect).adjusted(1, 1, -1, -1), colours()
    if option.state & QStyle.StateFlag.State_Selected:
        focused = option.state & QStyle.StateFlag.State_HasFocus
        painter.setPen(round_pen(theme.accent if focused else theme.selected, 1.5))
        painter.setBrush(QColor(theme.selected))
        painter.drawRoundedRect(box, 8, 8)
    else:
        painter.fillRect(QRectF(box.left() + 8, box.bottom(), box.width() - 16, 1), theme.line)


def _paint_tags(painter: QPainter, row: QRectF, font: QFont, tags: tuple[str, ...]) -> None:
    painter.setFont(scaled(font, 0.85))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    left, height = row.left(), row.height() - 2
    for tag in tags:
        width = painter.fontMetrics().horizontalAdvance(tag) + 0.7 * height
        box = QRectF(left, row.top() + 1, width, height)
        painter.setPen(colours().edge)
        painter.drawRoundedRect(box, height / 2, height / 2)
        painter.setPen(colours().quiet)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, tag)
        left += width + 0.25 * height


def _write(
    painter: QPainter, row: QRectF, text: str, font: QFont, colour: str, side: int = _LEFT
) -> int:
    """Gives the width that it took."""
    painter.setFont(font)
    painter.setPen(colour)
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(row.width()))
    painter.drawText(row, side, text)
    return painter.fontMetrics().horizontalAdvance(text)
