"""Spares start-up a part of PySide that only its own build uses."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from types import ModuleType

# It writes type stubs. Importing PySide compiles and runs it each time, which takes 6% of a launch.
UNUSED = "shibokensupport.signature.lib.pyi_generator"


class _StandIn:
    """Finds nothing, but is asked at each import, and leaves an empty module in that one's place.

    Doing so once beforehand would not do, since PySide begins by forgetting its own modules.
    """

    def find_spec(self, *_: object) -> None:
        if UNUSED not in sys.modules:
            sys.modules[UNUSED] = ModuleType(UNUSED)
            sys.modules[UNUSED].__spec__ = ModuleSpec(UNUSED, None)


@contextmanager
def without_stub_writer() -> Iterator[None]:
    """For the first import of PySide. Should PySide change, it is merely as slow as before."""
    stand_in = _StandIn()
    sys.meta_path.insert(0, stand_in)
    try:
        yield
    finally:
        sys.meta_path.remove(stand_in)
