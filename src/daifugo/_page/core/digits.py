"""Values as the digits of one number, which makes links and codes short."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from ..._game.record import malformed

T = TypeVar("T")


class Packer:
    """Each value is a digit, whose base is the number of values that it could have had."""

    def __init__(self) -> None:
        self._digits: list[tuple[int, int]] = []

    def put(self, value: T, among: Sequence[T]) -> None:
        self._digits.append((among.index(value), len(among)))

    def put_all(self, values: Iterable[T], among: Sequence[T]) -> None:
        for value in values:
            self.put(value, among)

    def to_bytes(self) -> bytes:
        number = 1  # The end, so that a reader can tell when the digits run out.
        for digit, base in reversed(self._digits):
            number = number * base + digit
        return number.to_bytes((number.bit_length() + 7) // 8)


class Unpacker:
    """Reads what a `Packer` wrote, in the same order."""

    def __init__(self, packed: bytes) -> None:
        self._number = int.from_bytes(packed)

    def take(self, among: Sequence[T]) -> T:
        self._number, digit = divmod(self._number, len(among))
        if not self._number:
            raise malformed("link", "it ends too soon")
        return among[digit]

    def take_all(self, count: int, among: Sequence[T]) -> list[T]:
        return [self.take(among) for _ in range(count)]

    def end(self) -> None:
        if self._number != 1:
            raise malformed("link", "it goes on past its end")
