"""A slow, literal referee for one round. It takes nothing from the engine but `Rules`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .melds import JOKER, RANKS, Meld, all_melds, in_sort_order

if TYPE_CHECKING:
    from daifugo import Rules


class ReferenceRound:
    def __init__(
        self,
        hands: list[list[str]],
        rules: Rules,
        leader: int,
        champion: int | None = None,
        ranking: Sequence[int] = (),
        opening_card: str | None = None,
    ) -> None:
        self.ranking = list(ranking)
        self.opening_card = opening_card
        self.has_had_omen = False
        self.hands = [list(hand) for hand in hands]
        self.rules = rules
        self.turn = self.player = leader
        self.champion = champion
        self.direction = 1
        self.revolution = False
        self.out: list[int] = []
        self.fallen: list[int] = []
        self.offenders: list[int] = []
        self.choices: list[str] = []
        self.clears = self.fouls = False
        self._sweep_table()

    def _sweep_table(self) -> None:
        self.table: Meld | None = None
        self.jack_back = self.number_lock = False
        self.locked_suits: frozenset[str] = frozenset()
        self.passed: set[int] = set()
        self.to_act: list[int] = []

    @property
    def still_in(self) -> list[int]:
        gone = self.out + self.fallen + self.offenders
        return [seat for seat in range(len(self.hands)) if seat not in gone]

    @property
    def is_over(self) -> bool:
        return len(self.still_in) <= 1

    @property
    def standings(self) -> list[int]:
        return self.out + self.still_in + self.fallen + self.offenders[::-1]

    @property
    def upward(self) -> int:
        """1 while higher ranks are stronger, else -1."""
        return (-1 if self.revolution else 1) * (-1 if self.jack_back else 1)

    def seats_after(self, seat: int) -> list[int]:
        seats = len(self.hands)
        around = [(seat + steps * self.direction) % seats for steps in range(1, seats)]
        return [other for other in around if other in self.still_in]

    def legal_moves(self) -> dict[str, Meld | None]:
        """Each move's text, with its meld if it is one."""
        hand = self.hands[self.turn]
        if self.is_over:
            return {}
        if self.choices and self.choices[0] == "name":
            return dict.fromkeys(f"name {rank}" for rank in RANKS)
        if self.choices:
            return dict.fromkeys([*(f"{self.choices[0]} {card}" for card in hand), "pass"])
        melds = {meld.text: meld for meld in all_melds(hand) if self.allows(meld)}
        return {**melds, "pass": None} if self.table else {**melds}

    def allows(self, meld: Meld) -> bool:
        table = self.table
        if not self._exists(meld) or (self.opening_card and self.opening_card not in meld.cards):
            return False
        if table and self._can_be_stopped(table):
            return meld.kind == "set" and meld.times("4") == 2 * len(table.cards)
        if table is None or self._is_sandstorm(meld) or self._is_spade_three_return(meld):
            return True
        if meld.kind != table.kind or len(meld.cards) != len(table.cards) or not table.ranks:
            return False
        if not meld.ranks:
            return True
        step = self._step(meld, table)
        overlaps = meld.kind == "run" and bool(set(meld.ranks) & set(table.ranks))
        return (
            step > 0
            and not (self.rules.strict_runs and overlaps)
            and not (self.number_lock and step != 1)
            and self._has_locked_suits(meld)
        )

    def _has_locked_suits(self, meld: Meld) -> bool:
        stand_ins = meld.cards.count(JOKER) if meld.kind == "set" else 0
        return len(self.locked_suits - meld.suits) <= stand_ins

    def _can_be_stopped(self, meld: Meld) -> bool:
        is_small_set = meld.kind == "set" and len(meld.cards) <= 2
        return self.rules.four_stop and is_small_set and self._is_eight_cut(meld)

    def _sets_off(self, meld: Meld, rule: str, rank: str) -> int:
        is_plain = meld.kind == "run" and self.rules.plain_runs
        return meld.times(rank) if getattr(self.rules, rule) and not is_plain else 0

    def _is_three(self, meld: Meld, rank: str) -> bool:
        return len(meld.cards) == meld.times(rank) == 3

    def _revolts(self, meld: Meld) -> bool:
        rules = self.rules
        if not rules.revolution or self.has_had_omen:
            return False
        if rules.natural_revolution and JOKER in meld.cards:
            return False
        return (
            (len(meld.cards) >= 4 and (meld.kind == "set" or rules.run_revolution))
            or (rules.coup and self._is_three(meld, "9"))
            or (rules.triple_seven and self._is_three(meld, "7"))
            or (rules.omen and self._is_three(meld, "6"))
        )

    def _exists(self, meld: Meld) -> bool:
        if meld.kind == "set":
            return len(meld.cards) <= 4 or self.rules.big_sets
        beyond = {rank for rank in meld.ranks if rank not in range(13)}
        past_the_strongest = {13 if self.upward > 0 else -1} if self.rules.top_clears else set()
        return self.rules.runs and beyond <= past_the_strongest

    def _step(self, meld: Meld, table: Meld) -> int:
        return (meld.ranks[0] - table.ranks[0]) * self.upward

    def _is_sandstorm(self, meld: Meld) -> bool:
        return self.rules.sandstorm and [card[1:] for card in meld.cards] == ["3", "3", "3"]

    def _is_spade_three_return(self, meld: Meld) -> bool:
        on_joker = self.table is not None and self.table.text == JOKER
        return self.rules.spade_three and on_joker and meld.text == "S3"

    def _is_eight_cut(self, meld: Meld) -> bool:
        spared = self.rules.plain_eight_runs and meld.kind == "run"
        return self.rules.eight_cut and meld.times("8") > 0 and not spared

    def _clears_table(self, meld: Meld) -> bool:
        rules, size = self.rules, len(meld.cards)
        is_top = meld.text == "JK JK" or (meld.kind, size) == ("set", 6)
        return (
            (self._is_eight_cut(meld) and not self._can_be_stopped(meld))
            or (self.table is not None and self._can_be_stopped(self.table))
            or self._is_sandstorm(meld)
            or self._is_spade_three_return(meld)
            or (rules.top_clears and (is_top or -1 in meld.ranks or 13 in meld.ranks))
            or (rules.ambulance and size == meld.times("9") == 2)
            or (rules.long_neck and size == meld.times("6") == 2)
        )

    def is_foul(self, meld: Meld) -> bool:
        if not self.rules.foul_finish or len(meld.cards) < len(self.hands[self.turn]):
            return False
        rules = self.rules
        return bool(
            (rules.foul_on_joker and JOKER in meld.cards)
            or (rules.foul_on_top and meld.times("3" if self.revolution else "2"))
            or (rules.foul_on_eight and self._is_eight_cut(meld))
            or (rules.foul_on_spade_three and rules.spade_three and meld.text == "S3")
            or (rules.foul_on_jack and self._sets_off(meld, "jack_back", "J"))
        )

    def play(self, text: str, legal: dict[str, Meld | None] | None = None) -> None:
        """A caller that has `legal_moves()` at hand can spare their second search."""
        meld = (legal or self.legal_moves())[text]
        if meld:
            self._lay(meld)
        elif self.choices:
            self._choose(text)
        else:
            self.passed.add(self.turn)
            self.to_act.pop(0)
            self._next_turn()
            return
        if not self.hands[self.player]:
            self.choices = [choice for choice in self.choices if choice == "name"]
        if not self.choices:
            self._finish_play()

    def _lay(self, meld: Meld) -> None:
        rules = self.rules
        self.clears, self.fouls = self._clears_table(meld), self.is_foul(meld)
        self.opening_card = None
        if self.table and self.table.ranks and meld.ranks and not self._can_be_stopped(meld):
            self._lock(meld, self.table)
        if self._revolts(meld):
            self.revolution = not self.revolution
            self.has_had_omen = rules.omen and self._is_three(meld, "6")
        for rule, rank in (("jack_back", "J"), ("two_back", "2")):
            self.jack_back ^= self._sets_off(meld, rule, rank) > 0
        for rule, rank in (("nine_reverse", "9"), ("queen_reverse", "Q")):
            self.direction *= -1 if self._sets_off(meld, rule, rank) else 1
        for card in meld.cards:
            self.hands[self.turn].remove(card)
        self.table, self.player = meld, self.turn
        self.choices = (
            ["give"] * self._sets_off(meld, "seven_pass", "7")
            + ["discard"] * self._sets_off(meld, "ten_discard", "10")
            + ["name"] * self._sets_off(meld, "queen_bomber", "Q")
        )

    def _lock(self, meld: Meld, beaten: Meld) -> None:
        is_plain_set = len(meld.cards) < 4 and JOKER not in meld.cards + beaten.cards
        same_suits = meld.suits == beaten.suits
        if self.rules.suit_lock and same_suits and (meld.kind == "run" or is_plain_set):
            self.locked_suits = meld.suits
        if self.rules.suit_lock and self.rules.partial_lock and meld.kind == "set" and is_plain_set:
            self.locked_suits |= meld.suits & beaten.suits
        if self.rules.number_lock and self._step(meld, beaten) == 1:
            self.number_lock = True

    def _choose(self, text: str) -> None:
        kind = self.choices.pop(0)
        chosen = text.split()[-1]
        if text == "pass":
            self.choices = [choice for choice in self.choices if choice != kind]
        elif kind == "name":
            for seat in self.still_in:
                self.hands[seat] = [c for c in self.hands[seat] if c == JOKER or c[1:] != chosen]
        else:
            self.hands[self.player].remove(chosen)
            if kind == "give":
                receiver = self.seats_after(self.player)[0]
                self.hands[receiver] = in_sort_order([*self.hands[receiver], chosen])

    def _finish_play(self) -> None:
        for seat in [self.player, *self.seats_after(self.player)]:
            if seat in self.still_in and not self.hands[seat]:
                self._go_out(seat)
        if self.is_over or self.table is None:
            return
        barred = self.passed if self.rules.lasting_pass else set()
        following = [seat for seat in self.seats_after(self.player) if seat not in barred]
        skipped = self._sets_off(self.table, "five_skip", "5")
        skipped += self._sets_off(self.table, "king_skip", "K")
        self.to_act = [] if self.clears else following[skipped:]
        self._next_turn()

    def _go_out(self, seat: int) -> None:
        if seat == self.player and self.fouls:
            self.offenders.append(seat)
            return
        self.out.append(seat)
        if self.rules.uprising and self.out == self.ranking[-1:]:
            self.out = [other for other in self.ranking[::-1] if other not in self.offenders]
            return
        if self.rules.downfall and len(self.out) == 1:
            self.fallen = [other for other in self.still_in if other == self.champion]

    def _next_turn(self) -> None:
        if self.to_act:
            self.turn = self.to_act[0]
            return
        self._sweep_table()
        is_in = self.player in self.still_in
        self.turn = self.player if is_in else self.seats_after(self.player)[0]
