"""A slow, literal referee for one round. It takes nothing from the engine but `Rules`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .melds import JOKER, RANKS, Meld, all_melds, in_sort_order

if TYPE_CHECKING:
    from daifugo import Rules


class ReferenceRound:
    def __init__(
        self, hands: list[list[str]], rules: Rules, leader: int, champion: int | None = None
    ) -> None:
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
        return [seat for seat in range(4) if seat not in self.out + self.fallen + self.offenders]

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
        around = [(seat + steps * self.direction) % 4 for steps in (1, 2, 3)]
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
        if not self._exists(meld):
            return False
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
            and not (self.locked_suits and meld.suits - self.locked_suits)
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
            self._is_eight_cut(meld)
            or self._is_sandstorm(meld)
            or self._is_spade_three_return(meld)
            or (rules.top_clears and (is_top or -1 in meld.ranks or 13 in meld.ranks))
            or (rules.ambulance and size == meld.times("9") == 2)
            or (rules.long_neck and size == meld.times("6") == 2)
        )

    def is_foul(self, meld: Meld) -> bool:
        if not self.rules.foul_finish or len(meld.cards) < len(self.hands[self.turn]):
            return False
        return (
            JOKER in meld.cards
            or meld.times("3" if self.revolution else "2") > 0
            or self._is_eight_cut(meld)
            or (self.rules.spade_three and meld.text == "S3")
        )

    def play(self, text: str) -> None:
        meld = self.legal_moves()[text]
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
        if self.table and self.table.ranks and meld.ranks:
            self._lock(meld, self.table)
        if rules.revolution and len(meld.cards) >= 4:
            self.revolution ^= meld.kind == "set" or rules.run_revolution
        if rules.jack_back and meld.times("J"):
            self.jack_back = not self.jack_back
        if rules.nine_reverse and meld.times("9"):
            self.direction *= -1
        for card in meld.cards:
            self.hands[self.turn].remove(card)
        self.table, self.player = meld, self.turn
        self.choices = (
            ["give"] * meld.times("7") * rules.seven_pass
            + ["discard"] * meld.times("10") * rules.ten_discard
            + ["name"] * meld.times("Q") * rules.queen_bomber
        )

    def _lock(self, meld: Meld, beaten: Meld) -> None:
        is_plain_set = len(meld.cards) < 4 and JOKER not in meld.cards + beaten.cards
        same_suits = meld.suits == beaten.suits
        if self.rules.suit_lock and same_suits and (meld.kind == "run" or is_plain_set):
            self.locked_suits = meld.suits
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
        skipped = self.table.times("5") if self.rules.five_skip else 0
        self.to_act = [] if self.clears else following[skipped:]
        self._next_turn()

    def _go_out(self, seat: int) -> None:
        if seat == self.player and self.fouls:
            self.offenders.append(seat)
            return
        self.out.append(seat)
        if self.rules.downfall and len(self.out) == 1:
            self.fallen = [other for other in self.still_in if other == self.champion]

    def _next_turn(self) -> None:
        if self.to_act:
            self.turn = self.to_act[0]
            return
        self._sweep_table()
        is_in = self.player in self.still_in
        self.turn = self.player if is_in else self.seats_after(self.player)[0]
