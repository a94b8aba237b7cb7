"""Picks the compiled kernel, or its source where installing found no C compiler."""

from typing import TYPE_CHECKING

from klondike_qt import __version__

if TYPE_CHECKING:
    from klondike_qt.solver.exact.kernel import source as kernel
else:
    try:
        import klondike_qt.solver.exact.kernel.compiled as kernel
    except ImportError:
        import klondike_qt.solver.exact.kernel.source as kernel

__all__ = ["is_compiled", "kernel", "version"]


def is_compiled() -> bool:
    return kernel.__name__.endswith(".compiled")


def version() -> str:
    """What both commands give for --version, after their names."""
    return f"{__version__} ({'compiled' if is_compiled() else 'uncompiled'} solver)"
