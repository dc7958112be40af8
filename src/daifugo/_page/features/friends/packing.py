"""Deals, moves and people as the digits of one number, for links. docs/formats.md has the order.

Links that were sent depend on every base and list here, so none may change within a version.
"""

from __future__ import annotations

from ...._engine.dealing import Deal
from ...._rules import Rules
from ...._values.cards import CARDS, JOKER, JOKER_SHIFT, RANKS, each_card, unpack
from ...core.digits import Packer, Unpacker
from ...core.fields import LARGEST_TOTAL, clean_name
from .entries import IDS, Entry

LINK_LEVELS = ("easy", "normal", "hard", "master")
_WORDS = (
    *map(str, CARDS),
    *(f"JK={card}" for card in CARDS[:JOKER_SHIFT]),
    *("give", "discard", "name"),
    *RANKS,
)
_MOVES_IN_A_ROUND = range(4096)
_NAME_LENGTHS = range(16)
_CODE_POINTS = range(0x110000)
_TOTALS = range(-LARGEST_TOTAL, LARGEST_TOTAL + 1)
_FLAG = (False, True)
_HALF_A_SEED = 1 << 27
"""A seed is two digits, since no range in Pyodide may be longer than 2**31."""
_HIGH_HALVES = range(-_HALF_A_SEED // 2, _HALF_A_SEED // 2)


class LinkPacker(Packer):
    def deal(self, hands: Deal, rules: Rules) -> None:
        """The seat of each card. One more than the last stands for a blind card."""
        seats = range(rules.seats + rules.blind_cards)
        holders = {card: seat for seat, hand in enumerate(hands) for card in each_card(hand)}
        for index in range(JOKER_SHIFT):
            self.put(holders.get(1 << index, rules.seats), seats)
        for seat, hand in enumerate(hands):
            for _ in range(hand >> JOKER_SHIFT):
                self.put(seat, seats)

    def moves(self, texts: list[str]) -> None:
        """Word by word as they are written, so that reading them needs no list of legal moves."""
        self.put(len(texts), _MOVES_IN_A_ROUND)
        for text in texts:
            for word in text.split() if text != "pass" else ():
                self.put(True, _FLAG)
                self.put(word, _WORDS)
            self.put(False, _FLAG)

    def seed(self, seed: int) -> None:
        high, low = divmod(seed, _HALF_A_SEED)
        self.put(high, _HIGH_HALVES)
        self.put(low, range(_HALF_A_SEED))

    def name(self, name: str) -> None:
        self.put(len(name), _NAME_LENGTHS)
        for character in name:
            self.put(ord(character), _CODE_POINTS)

    def entry(self, entry: Entry, rules: Rules) -> None:
        self.put(entry.id, range(IDS))
        self.name(entry.name)
        self.put(entry.level, LINK_LEVELS)
        for flag in (entry.hinted, entry.counted, bool(entry.places)):
            self.put(flag, _FLAG)
        for place in entry.places:
            self.put(place, range(rules.seats))
        if not entry.places:
            self.put(entry.total, _TOTALS)


class LinkUnpacker(Unpacker):
    def deal(self, rules: Rules) -> list[str]:
        seats = range(rules.seats + rules.blind_cards)
        hands = [0 for _ in seats]
        for card in [1 << index for index in range(JOKER_SHIFT)] + [JOKER] * rules.jokers:
            hands[self.take(seats)] += card
        return [" ".join(map(str, unpack(hand))) for hand in hands[: rules.seats]]

    def moves(self) -> list[str]:
        return [self._move() for _ in range(self.take(_MOVES_IN_A_ROUND))]

    def seed(self) -> int:
        return self.take(_HIGH_HALVES) * _HALF_A_SEED + self.take(range(_HALF_A_SEED))

    def name(self) -> str:
        length = self.take(_NAME_LENGTHS)
        return clean_name("".join(chr(self.take(_CODE_POINTS)) for _ in range(length)))

    def entry(self, rules: Rules) -> Entry:
        who = self.take(range(IDS)), self.name(), self.take(LINK_LEVELS)
        hinted, counted, has_places = (self.take(_FLAG) for _ in range(3))
        rounds = range(rules.total_rounds if has_places else 0)
        places = tuple(self.take(range(rules.seats)) for _ in rounds)
        total = _total(places, rules) if has_places else self.take(_TOTALS)
        return Entry(*who, total, places, hinted, counted)

    def _move(self) -> str:
        words = []
        while self.take(_FLAG):
            words.append(self.take(_WORDS))
        return " ".join(words) or "pass"


def _total(places: tuple[int, ...], rules: Rules) -> int:
    sets_won = places[rules.rounds_per_set - 1 :: rules.rounds_per_set].count(0)
    return sum(rules.points[place] for place in places) + sets_won * rules.bonus
