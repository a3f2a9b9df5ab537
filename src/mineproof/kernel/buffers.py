"""The flat arrays that the kernel works on. The `.pxd` files see them as C arrays."""

from array import array
from typing import TypeAlias

Ints: TypeAlias = "array[int]"
Floats: TypeAlias = "array[float]"


def ints(size: int, value: int = 0) -> Ints:
    return array("i", [value]) * size


def words(size: int) -> Ints:
    """Unsigned 64-bit integers."""
    return array("Q", [0]) * size


def floats(size: int) -> Floats:
    return array("d", [0.0]) * size
