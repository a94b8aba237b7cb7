import sys

from PySide6.QtWidgets import QLabel

from klondike_qt.ui.dialogs.about import AboutDialog


def test_a_package_says_what_else_it_bundles_and_where_the_licences_are(
    qtbot, monkeypatch, tmp_path
):
    (tmp_path / "licences").mkdir()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "klondike"))
    dialog = AboutDialog()
    qtbot.addWidget(dialog)
    texts = [label.text() for label in dialog.findChildren(QLabel)]
    assert "PyInstaller" in texts
    assert any(text.endswith(str(tmp_path.resolve() / "licences")) for text in texts)
