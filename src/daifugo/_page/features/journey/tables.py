"""The tables in their order, and the prizes. docs/journey.md says how to add one."""

from __future__ import annotations

from typing import NamedTuple

from ...._game.match import Match
from ...._rules import SWITCHES, Rules
from ...table.cast import rival
from ...table.seats import PLAIN_SEAT, Seat, Seats
from ..feats import FEATS, Scene

_NO_RULES = Rules().replace(**{name: False for name in SWITCHES if SWITCHES[name].group == "base"})


class Table(NamedTuple):
    rivals: str
    """Each as character:level, in the order of play. The host is in the middle."""
    brings: str
    """The rules that are new here."""
    keeps: str
    rounds: int
    place: int
    """The last final place that clears it, from 0."""
    points: int
    """The total that wins well."""
    feat: str
    """The row of `FEATS` that earns its third star."""
    opens_as: int | None = None
    """The person's place in an opening ranking, in which the host is as high as can be."""

    @property
    def seats(self) -> Seats:
        return (Seat("person"), *(rival(*each.split(":")) for each in self.rivals.split()))

    @property
    def host(self) -> int:
        return (len(self.seats) + 1) // 2

    @property
    def rules(self) -> Rules:
        switches = dict.fromkeys(f"{self.keeps} {self.brings}".split(), True)
        return _NO_RULES.replace(seats=len(self.seats), rounds_per_set=self.rounds, **switches)

    def deal(self, seed: int) -> Match:
        if self.opens_as is None:
            return Match(self.rules, seed)
        ranking = sorted(range(1, len(self.seats)), key=lambda seat: seat != self.host)
        ranking.insert(self.opens_as, PLAIN_SEAT)
        return Match(self.rules, seed, ranking=ranking)

    def stars(self, match: Match, seat: int = PLAIN_SEAT) -> tuple[bool, bool, bool]:
        """Whether it is cleared, whether it is won well, and the feat, which needs neither."""
        is_cleared = match.is_over and match.standings.index(seat) <= self.place
        scenes = (Scene.of(round_, seat) for round_ in match.rounds if round_.is_over)
        has_feat = any(map(FEATS[self.feat].is_done, scenes))
        return is_cleared, is_cleared and match.scores[seat] >= self.points, has_feat


_FOUR = "eight_cut revolution suit_lock runs"
_SIX = f"{_FOUR} jack_back spade_three"

# fmt: off
TABLES = {
    "alley": Table(
        "mouse:easy calico:normal rabbit:easy", "eight_cut", "",
        rounds=2, place=2, points=5, feat="cut_and_go",
    ),
    "tenement": Table(
        "tanuki:easy mouse:normal", "revolution", "eight_cut",
        rounds=2, place=1, points=3, feat="revolt_and_win", opens_as=2,
    ),
    "stall": Table(
        "tanuki:easy panda:normal calico:normal", "suit_lock runs", "eight_cut revolution",
        rounds=3, place=1, points=7, feat="lock_out",
    ),
    "bathhouse": Table(
        "mouse:easy rabbit:normal tanuki:normal", "jack_back spade_three", _FOUR,
        rounds=3, place=1, points=7, feat="beat_a_joker",
    ),
    "ferry": Table(
        "rabbit:normal panda:normal monkey:normal calico:normal", "five_skip nine_reverse", _SIX,
        rounds=3, place=2, points=9, feat="skip_two",
    ),
    "barrier": Table(
        "mouse:normal monkey:normal panda:easy", "downfall", _SIX,
        rounds=3, place=1, points=7, feat="win_in_a_rush", opens_as=0,
    ),
    "teahouse": Table(
        "calico:normal fox:normal rabbit:normal", "seven_pass ten_discard", _SIX,
        rounds=3, place=1, points=7, feat="give_away_the_last",
    ),
    "storehouse": Table(
        "monkey:normal tanuki:hard panda:normal", "foul_finish chosen_exchange", _SIX,
        rounds=3, place=1, points=7, feat="trump_and_win", opens_as=1,
    ),
    "fireworks": Table(
        "mouse:normal monkey:hard rabbit:hard calico:normal panda:normal", "queen_bomber", _SIX,
        rounds=3, place=2, points=12, feat="bomb_four_cards",
    ),
    "shrine": Table(
        "mouse:hard fox:hard tanuki:normal", "run_revolution coup", _SIX,
        rounds=3, place=1, points=7, feat="revolt_by_a_trick",
    ),
    "gate": Table(
        "calico:hard owl:hard monkey:hard", "number_lock lasting_pass", _SIX,
        rounds=3, place=1, points=7, feat="lock_both_ways",
    ),
    "mansion": Table(
        "fox:hard tiger:master owl:normal", "uprising", f"{_SIX} downfall",
        rounds=3, place=0, points=7, feat="rise_up", opens_as=3,
    ),
}
# fmt: on


class Prize(NamedTuple):
    setting: str
    value: str
    stars: int


PRIZES = (
    Prize("back", "blossom", 2),
    Prize("cloth", "indigo", 5),
    Prize("back", "bamboo", 9),
    Prize("cloth", "tatami", 13),
    Prize("back", "fuji", 18),
    Prize("cloth", "wisteria", 24),
    Prize("back", "gold", 30),
)
