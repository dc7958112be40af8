"""Players of the kinds that users bring."""

import os
import sys
import time
from random import Random


class Lowest:
    def choose(self, view):
        return view.legal_moves()[0]


class Dice:
    """It keeps state between moves, and answers in text."""

    def __init__(self):
        self.rng = Random(0)

    def choose(self, view):
        return str(self.rng.choice(view.legal_moves()))


class Crashes:
    def choose(self, view):
        return view.legal_moves()[0] if len(view.hand) > 9 else 1 / 0


class Exits:
    def choose(self, view):
        sys.exit(0)


class ExitsWhenMade(Lowest):
    def __init__(self):
        sys.exit(0)


class Dies:
    def choose(self, view):
        os._exit(7)


class Dawdles(Lowest):
    def choose(self, view):
        time.sleep(0.01)
        return super().choose(view)


class Hangs:
    def choose(self, view):
        sum(range(10**18))  # It holds the GIL, and heeds no signal.


class AlwaysPasses:
    def choose(self, view):
        return "pass"


class NeedsArguments(Lowest):
    def __init__(self, depth):
        self.depth = depth


def lowest(view):
    return view.legal_moves()[0]


def hangs_in_round_two(view):
    while view.round_number == 2 and len(view.hand) < 9:
        pass
    return view.legal_moves()[0]
