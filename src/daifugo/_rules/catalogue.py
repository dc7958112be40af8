"""`Rules`, whose fields are the catalogue of switches, and the presets."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar

from .._values.errors import excerpt
from .rows import (
    Switch,
    any_run,
    each,
    four_or_more,
    pair_of,
    spade_three_on_joker,
    switch,
    three_plain_threes,
    three_threes_on_anything,
    unbeatable,
)

MAX_SEATS = 4
MAX_JOKERS = 2
MAX_ROUNDS = 20
MAX_POINTS = 99


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """The local rules and the match format of one table. docs/rules.md explains each field."""

    eight_cut: bool = switch("base", "H5 > S8", on=True, does=("clear", each("8")))
    revolution: bool = switch("base", "C6 D6 H6 S6", on=True, does=("revolt", four_or_more("set")))
    suit_lock: bool = switch("base", "H4 > H7 > HK", on=True)
    runs: bool = switch("base", "S4 S5 S6", on=True)
    jack_back: bool = switch("base", "DJ > C6", does=("flip", each("J")))
    five_skip: bool = switch("base", "D5 S5", does=("skip", each("5")))
    nine_reverse: bool = switch("base", "C9", does=("reverse", each("9")))
    spade_three: bool = switch("base", "JK > S3", needs=("jokers",), beats=spade_three_on_joker)
    downfall: bool = switch("base", "", between_rounds=True)

    foul_finish: bool = switch("flow", "H2")
    lasting_pass: bool = switch("flow", "C4 > D10 > SK")
    number_lock: bool = switch("flow", "C4 > H5 > D6")
    blind_cards: bool = switch("flow", "?? ??", needs=("jokers",))

    # When one run sets off several choices, they come in the order of these rows.
    chosen_exchange: bool = switch("choices", "C4 D9 > S2 JK", between_rounds=True)
    seven_pass: bool = switch("choices", "D7 > C4", does=("give", each("7")))
    ten_discard: bool = switch("choices", "S10 > H4", does=("discard", each("10")))
    queen_bomber: bool = switch("choices", "HQ > CK DK SK", does=("name", each("Q")))

    run_revolution: bool = switch(
        "melds", "D3 D4 D5 D6", needs=("runs", "revolution"), does=("revolt", four_or_more("run"))
    )
    strict_runs: bool = switch("melds", "C3 C4 C5 > H9 H10 HJ", needs=("runs",))
    plain_eight_runs: bool = switch(
        "melds", "S7 S8 S9", needs=("runs", "eight_cut"), spares=("eight_cut", any_run)
    )
    big_sets: bool = switch("melds", "CK DK HK SK JK", needs=("jokers",))

    top_clears: bool = switch("clears", "SA S2 JK", needs=("jokers",), does=("clear", unbeatable))
    sandstorm: bool = switch(
        "clears",
        "JK > C3 D3 H3",
        does=("clear", three_plain_threes),
        beats=three_threes_on_anything,
    )
    ambulance: bool = switch("clears", "H9 S9", does=("clear", pair_of("9")))
    long_neck: bool = switch("clears", "C6 D6", does=("clear", pair_of("6")))

    seats: ClassVar[int] = MAX_SEATS
    jokers: int = 2
    rounds_per_set: int = 5
    sets: int = 1
    points: tuple[int, ...] = (3, 2, 1, 0)
    bonus: int = 0

    def __post_init__(self) -> None:
        for name in SWITCHES:
            if not isinstance(value := getattr(self, name), bool):
                raise ValueError(f"{name} must be True or False, not {excerpt(value)}")
        _check_range("jokers", self.jokers, 0, MAX_JOKERS)
        _check_range("rounds_per_set", self.rounds_per_set, 1, MAX_ROUNDS)
        _check_range("sets", self.sets, 1, MAX_ROUNDS)
        _check_range("rounds_per_set * sets", self.total_rounds, 1, MAX_ROUNDS)
        _check_range("bonus", self.bonus, 0, MAX_POINTS)
        object.__setattr__(self, "points", _checked_points(self.points))

    @staticmethod
    def preset(name: str) -> Rules:
        """The rules called `"standard"`, `"federation"` or `"party"`."""
        if not isinstance(name, str) or name not in PRESETS:
            raise ValueError(
                f"unknown preset name {excerpt(name)}; choose from {', '.join(PRESETS)}"
            )
        return PRESETS[name]

    @property
    def total_rounds(self) -> int:
        return self.rounds_per_set * self.sets

    def replace(self, **changes: Any) -> Rules:
        """These rules with some fields changed."""
        if unknown := sorted(changes.keys() - {field.name for field in fields(self)}):
            raise ValueError(f"unknown rule {excerpt(unknown[0])}")
        return replace(self, **changes)

    def in_force(self, name: str) -> bool:
        """Whether a switch is on, and has all that it needs."""
        if not isinstance(name, str) or name not in SWITCHES:
            raise ValueError(f"unknown switch {excerpt(name)}")
        return all(getattr(self, needed) for needed in (name, *SWITCHES[name].needs))

    def __repr__(self) -> str:
        changed = (f.name for f in fields(self) if getattr(self, f.name) != f.default)
        return f"Rules({', '.join(f'{name}={getattr(self, name)!r}' for name in changed)})"


def _check_range(name: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(
            f"{name} must be a whole number from {least} to {most}, not {excerpt(value)}"
        )


def _checked_points(points: object) -> tuple[int, ...]:
    if not isinstance(points, tuple | list) or len(points) != Rules.seats:
        raise ValueError(f"points must be four numbers, first place first, not {excerpt(points)}")
    for value in points:
        _check_range("each of points", value, -MAX_POINTS, MAX_POINTS)
    if list(points) != sorted(points, reverse=True):
        raise ValueError(f"points must not reward a lower place more, as {excerpt(points)} does")
    return tuple(points)


SWITCHES: dict[str, Switch] = {f.name: f.metadata["switch"] for f in fields(Rules) if f.metadata}

PRESETS = {
    "standard": Rules(),
    "federation": Rules(
        spade_three=True,
        downfall=True,
        foul_finish=True,
        lasting_pass=True,
        chosen_exchange=True,
        plain_eight_runs=True,
        big_sets=True,
        top_clears=True,
        blind_cards=True,
        rounds_per_set=4,
        sets=3,
        points=(6, 4, 2, 0),
        bonus=2,
    ),
    "party": Rules(
        jack_back=True,
        five_skip=True,
        nine_reverse=True,
        spade_three=True,
        downfall=True,
        foul_finish=True,
        seven_pass=True,
        ten_discard=True,
        queen_bomber=True,
        run_revolution=True,
    ),
}
