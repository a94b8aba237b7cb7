import pytest

from klondike_qt.ui import theme
from klondike_qt.ui.translation import install_translations
from support.player import Player


@pytest.fixture(scope="session")
def english(qapp):
    install_translations("en")
    theme.current().choose("system")
    theme.current().style_controls()


@pytest.fixture
def sit(qtbot, english, data_dir):
    """Opens the game's window on a link, played out as the player's own round."""
    players = []

    def sit_down(text="1", size=(1000, 760), stored=False, **settings):
        directory = data_dir if stored else None
        players.append(Player(qtbot, directory, text, size, **{"welcomed": True, **settings}))
        return players[-1]

    yield sit_down
    for player in players:
        player.leave()


@pytest.fixture
def heard(monkeypatch):
    """The news for a screen reader, piece by piece as it is given."""
    from klondike_qt.ui import announce

    said = []

    class Listening:
        isActive = staticmethod(lambda: True)
        say = staticmethod(lambda window, text, aside: said.append(text))
        rename = staticmethod(lambda widget, name, after_news: widget.setAccessibleName(name))
        describe = staticmethod(lambda widget, text: widget.setAccessibleDescription(text))
        put_off = staticmethod(lambda owner, move_focus: move_focus())

    monkeypatch.setattr(announce, "QAccessible", Listening)
    monkeypatch.setattr(announce, "_voice", Listening)
    return said
