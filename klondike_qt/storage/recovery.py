"""Puts a sound data file where there is a damaged one, or none."""

import time
from contextlib import closing
from itertools import count
from pathlib import Path

from klondike_qt.storage import backups, files, schema
from klondike_qt.storage.trouble import FAILURES, NewerError, Repair, RepairKind, is_damage

_PARTS = ("", *files.SIDECARS)


def replace(path: Path) -> Repair | None:
    """Returns what to tell the player, which on a first run is nothing.

    The new file is whole before the old one moves, so this may fail or be killed at any point.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name("draft.tmp")
    candidates = backups.newest_first(path)
    with files.drafting(draft):
        restored = any(_restore(backup, draft) for backup in candidates)
        with closing(files.connect(draft, "mode=rwc")) as db:
            if not restored:
                schema.migrate(db)
            db.execute("PRAGMA journal_mode = WAL")
        aside = _set_aside(path)
        files.put_in_place(draft, path)
    if restored:
        return Repair(RepairKind.RESTORED, aside)
    return Repair(RepairKind.STARTED_AFRESH, aside) if aside or candidates else None


def _restore(backup: Path, draft: Path) -> bool:
    try:
        files.check_header(backup)
        with closing(files.connect(backup, "immutable=1")) as source:
            schema.check(source, every_page=True)
            with closing(files.connect(draft, "mode=rwc")) as target:
                files.copy(source, target)
    except FAILURES as error:
        if is_damage(error) or isinstance(error, NewerError):
            return False
        raise
    return True


def _set_aside(path: Path) -> Path | None:
    """Renames the file with its log, which holds its last steps and would ruin any other file."""
    stamp = time.strftime("%Y-%m-%d")
    names = (path.with_name(f"damaged-{stamp}-{number}.sqlite") for number in count(1))
    aside = next(n for n in names if not any(files.sidecar(n, end).exists() for end in _PARTS))
    moved = [
        files.sidecar(path, ending).rename(files.sidecar(aside, ending))
        for ending in _PARTS
        if files.sidecar(path, ending).exists()
    ]
    return moved[0] if moved else None
