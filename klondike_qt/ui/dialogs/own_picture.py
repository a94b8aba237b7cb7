"""Asks for a picture, or what a dropped one is for, and says why one is refused."""

import secrets
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QLabel, QWidget

from klondike_qt.game.model import Game
from klondike_qt.ui.art.own_pictures import PICTURE
from klondike_qt.ui.art.picture_import import FORMATS, PictureError, keep_picture, read_picture
from klondike_qt.ui.dialogs.parts.frame import Dialog, open_over
from klondike_qt.ui.dialogs.parts.labels import heading, text_label
from klondike_qt.ui.wording import translate


def choose_picture(use: str, game: Game, parent: QWidget) -> bool:
    """Whether the player chose one that is now the "felt" or the "back"."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
    patterns = " ".join(f"*.{kind} *.{kind.upper()}" for kind in ("jpg", *FORMATS))
    kinds = translate("pictures", "Pictures ({patterns})").format(patterns=patterns)
    name, _ = QFileDialog.getOpenFileName(
        parent, translate("pictures", "Choose a picture"), folder, kinds
    )
    image = _read(Path(name), parent) if name else None
    return image is not None and _use(image, use, game, parent)


def offer_picture(path: Path, game: Game, parent: QWidget) -> None:
    """Asks whether a dropped file is for the table or for the back of the cards."""
    image = _read(path, parent)
    if image is None:
        return
    dialog = _notice(parent, translate("pictures", "Where should this picture go?"))
    preview, ratio = QLabel(alignment=Qt.AlignmentFlag.AlignCenter), parent.devicePixelRatioF()
    width, height = (round(dialog.lines(lines) * ratio) for lines in (15, 9))
    small = image.scaled(
        width,
        height,
        Qt.AspectRatioMode.KeepAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
    small.setDevicePixelRatio(ratio)
    preview.setPixmap(QPixmap.fromImage(small))
    preview.setAccessibleName(path.name)
    dialog.body.addWidget(preview)
    roles = QDialogButtonBox.ButtonRole
    uses = {
        "felt": translate("pictures", "Table", "The cloth that the cards lie on"),
        "back": translate("pictures", "Card back"),
    }
    for use, label in uses.items():
        button = dialog.add_button(label, roles.AcceptRole)
        button.clicked.connect(lambda _=False, use=use: _use(image, use, game, parent))
    dialog.add_button(translate("pictures", "Cancel"), roles.RejectRole)
    open_over(dialog)


def _read(path: Path, parent: QWidget) -> QImage | None:
    try:
        return read_picture(path)
    except PictureError as error:
        title = translate("pictures", "{name} can’t be used").format(name=path.name)
        _refuse(parent, title, error)
        return None


def _use(image: QImage, use: str, game: Game, parent: QWidget) -> bool:
    try:
        keep_picture(image, use)
    except PictureError as error:
        _refuse(parent, translate("pictures", "The picture can’t be used"), error)
        return False
    game.change(**{use: PICTURE, "picture_id": secrets.token_hex(4)})
    return True


def _refuse(parent: QWidget, title: str, error: PictureError) -> None:
    dialog = _notice(parent, title)
    dialog.body.addWidget(text_label(str(error)))
    dialog.setAccessibleDescription(str(error))
    dialog.add_close_button().setDefault(True)
    open_over(dialog)


def _notice(parent: QWidget, title: str) -> Dialog:
    dialog = Dialog(parent, 27)
    dialog.setWindowTitle(translate("pictures", "Your own picture"))
    dialog.setAccessibleName(title)
    dialog.body.addWidget(heading(title))
    return dialog
