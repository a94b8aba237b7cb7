"""Shows a page of the help, in the palette's colours and with pictures that fit."""

import re
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QResizeEvent, QShowEvent, QTextDocument

from klondike_qt.assets import asset
from klondike_qt.ui.dialogs.help.linked_text import LinkedText
from klondike_qt.ui.dialogs.help.pictures import picture
from klondike_qt.ui.dialogs.parts.labels import scaled
from klondike_qt.ui.dialogs.parts.scroller import scroll_by_touch
from klondike_qt.ui.theme import colours
from klondike_qt.ui.translation import ENGLISH, in_use

_STYLE = """
h1 {{ font-size: x-large; margin-top: 0; margin-bottom: 8px; }}
h2 {{ font-size: large; color: {accent}; margin-top: 20px; margin-bottom: 6px; }}
p, li {{ line-height: 120%; }}
p {{ margin-top: 0; margin-bottom: 9px; }}
p.picture {{ line-height: 100%; margin-top: 4px; margin-bottom: 4px; }}
p.caption {{ color: {quiet}; margin-bottom: 14px; }}
ul, ol {{ margin-top: 0; margin-bottom: 6px; }}
li {{ margin-bottom: 5px; }}
a {{ color: {accent}; }}
table {{ border-collapse: collapse; margin-bottom: 4px; }}
td, th {{ padding: 5px 10px 5px 0; border-bottom: 1px solid {line}; }}
th {{ text-align: left; }}
"""
_WIDEST_PICTURE = 32  # In lines of text.


def read_page(name: str) -> str:
    """In English, if the language in use lacks it."""
    paths = (asset("help", language, f"{name}.html") for language in (in_use(), ENGLISH))
    return next(filter(Path.is_file, paths)).read_text(encoding="utf-8")


class Reader(LinkedText):
    def __init__(self) -> None:
        self._html, self._picture_width = "", 0
        super().__init__()
        # Or each page is laid out without it first, and is too wide for a moment.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        scroll_by_touch(self)
        self.setFont(scaled(self.font(), 1.1))
        self.document().setDocumentMargin(0.8 * self.fontMetrics().height())
        self.document().setIndentWidth(1.4 * self.fontMetrics().height())

    def show_page(self, html: str) -> None:
        self._html = html
        style = _STYLE.format_map(colours()._asdict())
        self.document().setDefaultStyleSheet(style)
        if self.isVisible():  # Until then, the pictures' size isn't known.
            self._draw_pictures()
            self.setHtml(html)

    def showEvent(self, event: QShowEvent) -> None:
        if self.document().isEmpty():
            self.show_page(self._html)
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._picture_width and self._picture_width != self._room_for_pictures():
            self._draw_pictures()
            self.document().markContentsDirty(0, self.document().characterCount())
        super().resizeEvent(event)

    def event(self, event: QEvent) -> bool:
        restyled = event.type() in (QEvent.Type.PaletteChange, QEvent.Type.DevicePixelRatioChange)
        if restyled and self._html:
            place = self.verticalScrollBar().value()
            self.show_page(self._html)
            self.verticalScrollBar().setValue(place)
        return super().event(event)

    def _room_for_pictures(self) -> int:
        edges = 2 * (self.frameWidth() + round(self.document().documentMargin())) + 2
        room = self.width() - self.verticalScrollBar().sizeHint().width() - edges
        whole_in_view = round(1.4 * self.height())
        return max(100, min(room, whole_in_view, _WIDEST_PICTURE * self.fontMetrics().height()))

    def _draw_pictures(self) -> None:
        self._picture_width = self._room_for_pictures()
        for name in re.findall(r'src="picture:(\w+)"', self._html):
            image = picture(name, self._picture_width, self.devicePixelRatioF(), self.font())
            kind = QTextDocument.ResourceType.ImageResource
            self.document().addResource(kind, QUrl(f"picture:{name}"), image)
