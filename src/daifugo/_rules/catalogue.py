"""`Rules`, whose fields are the catalogue of switches, and the presets."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import Any

from .._values.cards import JOKER_SHIFT
from .._values.errors import excerpt, in_words, plain
from .._values.moves import jokers_in
from .rows import (
    RANK_EFFECTS,
    REVOLTS,
    Switch,
    any_run,
    between_rounds,
    each,
    foul,
    four_or_more,
    on_spade_three,
    revolution_by,
    set_of,
    setting_off,
    spade_three_on_joker,
    switch,
    three_plain_threes,
    three_threes_on_anything,
    twice_as_many_fours,
    unbeatable,
    with_a_joker,
    with_the_top_rank,
)

MIN_SEATS, MAX_SEATS = 3, 6
MAX_JOKERS = 2
MAX_ROUNDS = 20
MAX_POINTS = 99


def default_points(seats: int) -> tuple[int, ...]:
    return tuple(reversed(range(seats)))


_POINTS_NOT_GIVEN = default_points(4)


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
    downfall: bool = switch("base", "", idle_without=("later_rounds",))

    lasting_pass: bool = switch("flow", "C4 > D10 > SK")
    number_lock: bool = switch("flow", "C4 > H5 > D6")
    partial_lock: bool = switch("flow", "H4 S4 > D7 H7 > CK HK", needs=("suit_lock",))
    king_skip: bool = switch("flow", "DK", does=("skip", each("K")))
    queen_reverse: bool = switch("flow", "CQ", does=("reverse", each("Q")))
    two_back: bool = switch("flow", "H2 > C6", does=("flip", each("2")))
    diamond_start: bool = switch("flow", "D3 S3")
    blind_cards: bool = switch("flow", "?? ??", idle_without=("leftover",))

    uprising: bool = between_rounds("")
    upheaval: bool = between_rounds("C3 D6 H10 > SK HA S2")
    no_exchange: bool = between_rounds("")
    chosen_exchange: bool = between_rounds("C4 D9 > S2 JK", "exchange")
    tribute_first: bool = between_rounds("S2 JK > C4 D9", "exchange", needs=("chosen_exchange",))

    # When one run sets off several choices, they come in the order of these rows.
    seven_pass: bool = switch("choices", "D7 > C4", does=("give", each("7")))
    ten_discard: bool = switch("choices", "S10 > H4", does=("discard", each("10")))
    queen_bomber: bool = switch("choices", "HQ > CK DK SK", does=("name", each("Q")))

    strict_runs: bool = switch("melds", "C3 C4 C5 > H9 H10 HJ", needs=("runs",))
    plain_eight_runs: bool = switch(
        "melds", "S7 S8 S9", needs=("runs", "eight_cut"), spares=(("eight_cut",), any_run)
    )
    plain_runs: bool = switch("melds", "H9 H10 HJ", needs=("runs",), spares=(RANK_EFFECTS, any_run))
    big_sets: bool = switch("melds", "CK DK HK SK JK", needs=("jokers",))

    run_revolution: bool = revolution_by("D3 D4 D5 D6", "revolt", four_or_more("run"), "runs")
    coup: bool = revolution_by("C9 D9 H9", "revolt", set_of(3, "9"))
    triple_seven: bool = revolution_by("C7 D7 H7", "revolt", set_of(3, "7"))
    omen: bool = revolution_by("C6 D6 H6", "last_revolt", set_of(3, "6"))
    natural_revolution: bool = switch(
        "revolts", "C5 D5 H5 JK", needs=("revolution", "jokers"), spares=(REVOLTS, jokers_in)
    )

    four_stop: bool = switch(
        "clears", "S8 > C4 H4", needs=("eight_cut",), beats=twice_as_many_fours, stops="eight_cut"
    )
    top_clears: bool = switch("clears", "SA S2 JK", needs=("jokers",), does=("clear", unbeatable))
    sandstorm: bool = switch(
        "clears",
        "JK > C3 D3 H3",
        does=("clear", three_plain_threes),
        beats=three_threes_on_anything,
    )
    ambulance: bool = switch("clears", "H9 S9", does=("clear", set_of(2, "9")))
    long_neck: bool = switch("clears", "C6 D6", does=("clear", set_of(2, "6")))

    foul_finish: bool = switch("fouls", "H2")
    foul_on_joker: bool = foul("JK", with_a_joker, "jokers", on=True)
    foul_on_top: bool = foul("H2", with_the_top_rank, on=True)
    foul_on_eight: bool = foul("S8", setting_off("eight_cut"), "eight_cut", on=True)
    foul_on_spade_three: bool = foul("S3", on_spade_three, "spade_three", on=True)
    foul_on_jack: bool = foul("DJ", setting_off("jack_back"), "jack_back", on=False)

    seats: int = 4
    jokers: int = 2
    rounds_per_set: int = 5
    sets: int = 1
    points: tuple[int, ...] = _POINTS_NOT_GIVEN
    bonus: int = 0

    def __post_init__(self) -> None:
        for name, value in list(vars(self).items()):
            if type(value) not in (bool, int) and value is not _POINTS_NOT_GIVEN:
                object.__setattr__(self, name, plain(value))
        for name in SWITCHES:
            if not isinstance(value := getattr(self, name), bool):
                raise ValueError(f"{name} must be True or False, not {excerpt(value)}")
        _check_range("seats", self.seats, MIN_SEATS, MAX_SEATS)
        _check_range("jokers", self.jokers, 0, MAX_JOKERS)
        _check_range("rounds_per_set", self.rounds_per_set, 1, MAX_ROUNDS)
        _check_range("sets", self.sets, 1, MAX_ROUNDS)
        _check_range("rounds_per_set * sets", self.total_rounds, 1, MAX_ROUNDS)
        _check_range("bonus", self.bonus, 0, MAX_POINTS)
        points = default_points(self.seats) if self.points is _POINTS_NOT_GIVEN else self.points
        object.__setattr__(self, "points", _checked_points(points, self.seats))

    @staticmethod
    def preset(name: str) -> Rules:
        """The rules called `"standard"`, `"classic"`, `"federation"` or `"party"`."""
        if not isinstance(name, str) or name not in PRESETS:
            raise ValueError(
                f"unknown preset name {excerpt(name)}; choose from {', '.join(PRESETS)}"
            )
        return PRESETS[name]

    @property
    def total_rounds(self) -> int:
        return self.rounds_per_set * self.sets

    def replace(self, **changes: Any) -> Rules:
        """These rules with some fields changed. Default points follow a change of `seats`."""
        if unknown := sorted(changes.keys() - {field.name for field in fields(self)}):
            raise ValueError(f"unknown rule {excerpt(unknown[0])}")
        if self.points == default_points(self.seats):
            changes.setdefault("points", _POINTS_NOT_GIVEN)
        return replace(self, **changes)

    def in_force(self, name: str) -> bool:
        """Whether a switch is on, and has all that it needs."""
        if not isinstance(name, str) or name not in SWITCHES:
            raise ValueError(f"unknown switch {excerpt(name)}")
        return all(getattr(self, needed) for needed in (name, *SWITCHES[name].needs))

    def __repr__(self) -> str:
        defaults = {f.name: f.default for f in fields(self)} | {
            "points": default_points(self.seats)
        }
        changed = (name for name, default in defaults.items() if getattr(self, name) != default)
        return f"Rules({', '.join(f'{name}={getattr(self, name)!r}' for name in changed)})"


def unmet_needs(rules: Rules, name: str, has_ranking: bool = False) -> list[str]:
    """What keeps a switch from ever applying in a match, whether it is on or not."""
    facts = vars(rules) | {
        "later_rounds": rules.rounds_per_set > 1 or has_ranking,
        "exchange": not rules.no_exchange,
        "leftover": rules.jokers or JOKER_SHIFT % rules.seats,
    }
    return [need for need in SWITCHES[name].needs + SWITCHES[name].idle_without if not facts[need]]


def _check_range(name: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(
            f"{name} must be a whole number from {least} to {most}, not {excerpt(value)}"
        )


def _checked_points(points: object, seats: int) -> tuple[int, ...]:
    if not isinstance(points, tuple | list) or len(points) != seats:
        raise ValueError(
            f"points must be {in_words(seats)} numbers, one for each seat, first place first, "
            f"not {excerpt(points)}"
        )
    for value in points:
        _check_range("each of points", value, -MAX_POINTS, MAX_POINTS)
    if list(points) != sorted(points, reverse=True):
        raise ValueError(f"points must not reward a lower place more, as {excerpt(points)} does")
    return tuple(points)


SWITCHES: dict[str, Switch] = {f.name: f.metadata["switch"] for f in fields(Rules) if f.metadata}

PRESETS = {
    "standard": Rules(),
    "classic": Rules(
        jack_back=True, spade_three=True, downfall=True, foul_finish=True, chosen_exchange=True
    ),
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
