"""The cap on a search. A count, unlike a clock, is alike on every machine."""

from __future__ import annotations


class OutOfNodes(Exception):
    """The search is too large to finish."""


class Budget:
    def __init__(self, nodes: int) -> None:
        self.left = nodes

    def spend(self, nodes: int) -> None:
        self.left -= nodes
        if self.left < 0:
            raise OutOfNodes
