"""Picks the compiled fair kernel, or its source where installing found no C compiler."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from klondike_qt.solver.fair.kernel import source as kernel
else:
    try:
        import klondike_qt.solver.fair.kernel.compiled as kernel
    except ImportError:
        import klondike_qt.solver.fair.kernel.source as kernel

__all__ = ["is_compiled", "kernel"]


def is_compiled() -> bool:
    return kernel.__name__.endswith(".compiled")
