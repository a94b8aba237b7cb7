"""Plain Python for the C types and helpers of native.pxi. Keep the two alike."""

from array import array
from collections.abc import Callable, MutableSequence
from contextlib import nullcontext
from time import perf_counter
from typing import TypeAlias, TypeVar

Int: TypeAlias = int
Count: TypeAlias = int  # 64 bits, signed.
Mask: TypeAlias = int  # 64 bits, unsigned.
Bool: TypeAlias = bool
Seconds: TypeAlias = float
Flag: TypeAlias = bytearray
Ints: TypeAlias = list[int]
Masks: TypeAlias = list[int]
Words: TypeAlias = MutableSequence[int]  # 32 bits each, unsigned.

_T = TypeVar("_T")


def native(definition: _T) -> _T:
    """Marks a class or function that is pure C when compiled."""
    return definition


nogil = nullcontext()
now: Callable[[], float] = perf_counter
count: Callable[[int], int] = int.bit_count
bit: Callable[[int], int] = (1).__lshift__


def lowest(mask: Mask) -> Int:
    """The index of the lowest bit. There must be one."""
    return (mask & -mask).bit_length() - 1


def highest_bit(mask: Mask) -> Mask:
    return 1 << mask.bit_length() >> 1


def prefetch(words: Words, at: Count) -> None:
    """Compiled, asks the processor to start loading a word that will soon be read."""


class Arena:
    """Hands out arrays of zeros that last as long as it does."""

    def ints(self, length: Int) -> Ints:
        return [0] * length

    def masks(self, length: Int) -> Masks:
        return [0] * length


class Block:
    """Zeroed words, which can be replaced while no GIL is held."""

    def __init__(self) -> None:
        self.words: Words = array("I")

    def allocate(self, length: Count) -> Bool:
        try:
            self.words = array("I", [0]) * length
        except MemoryError:
            return False
        return True

    def take(self, other: "Block") -> None:
        self.words, other.words = other.words, array("I")
