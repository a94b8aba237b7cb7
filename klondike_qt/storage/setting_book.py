"""Keeps the stored settings in step with the player's, name by name."""

import sqlite3

from klondike_qt.engine.rules import DRAW_MODES
from klondike_qt.game.saved import Saved
from klondike_qt.game.settings import Settings, is_valid

Values = dict[str, object]


class SettingBook:
    """Writes only what was chosen, so defaults never replace what a file out of reach holds."""

    def __init__(self) -> None:
        self._known: Values = {}
        self._unwritten: Values = {}

    def read(self, db: sqlite3.Connection, saved: Saved) -> list[str]:
        """Returns the names that had to be reset. Unknown names are left for other releases."""
        defaults, values, reset = _values(Saved()), {}, []
        for name, value in db.execute("SELECT name, value FROM settings").fetchall():
            if name not in defaults:
                continue
            if isinstance(defaults[name], bool) and value in (0, 1):
                value = bool(value)
            if not _is_valid(name, value):
                value = self._unwritten[name] = defaults[name]
                reset.append(name)
            values[name] = self._known[name] = value
        saved.draw = values.pop("draw", saved.draw)
        saved.practising = values.pop("practising", saved.practising)
        saved.settings = Settings(**values)
        return reset

    def forget(self) -> None:
        self._unwritten = dict(self._known)

    def edit(self, saved: Saved) -> Values:
        for name, value in _values(saved).items():
            if value != self._known.get(name, Settings._field_defaults.get(name)):
                self._known[name] = self._unwritten[name] = value
        return self._unwritten

    def write(self, db: sqlite3.Connection) -> None:
        query = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"
        db.executemany(query, self._unwritten.items())

    def written(self) -> None:
        self._unwritten = {}


def _values(saved: Saved) -> Values:
    return {**saved.settings._asdict(), "draw": saved.draw, "practising": saved.practising}


def _is_valid(name: str, value: object) -> bool:
    if name == "draw":
        return isinstance(value, int) and value in DRAW_MODES
    return isinstance(value, bool) if name == "practising" else is_valid(name, value)
