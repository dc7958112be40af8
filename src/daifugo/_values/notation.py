"""Reading a move from text, without a position."""

from __future__ import annotations

from typing import NamedTuple

from .cards import JOKER_CARD, RANKS, Card, pack, write_cards
from .errors import AmbiguousMove, IllegalMove, UnreadableMove, excerpt
from .melds import runs_in, sets_in
from .moves import PASS, Move, make_naming, make_parting
from .spelling import RANK_SPELLINGS, terms_in, words

MAX_MOVE_LENGTH = 200


class Selection(NamedTuple):
    """Cards as somebody wrote them, before they are read as a meld."""

    cards: list[Card]
    terms: list[str]
    """Each card in the engine's spelling, such as `S4`, `JK` or `JK=S5`, sorted."""

    def readings(self) -> list[Move]:
        """The melds, under any rules, of exactly these cards and these named jokers."""
        try:
            bits = pack(self.cards)
        except ValueError:
            return []
        if self.cards.count(JOKER_CARD) > 2:
            return []
        named = [term for term in self.terms if "=" in term]
        melds = {*sets_in(bits, largest=6), *runs_in(bits, 1), *runs_in(bits, -1)}
        return sorted(
            meld
            for meld in melds
            if meld.bits == bits and all(_terms(meld).count(n) == named.count(n) for n in named)
        )

    def pick(self, readings: list[Move]) -> Move:
        """The reading that is written this way, or else the only one."""
        if written := [meld for meld in readings if _terms(meld) == self.terms]:
            # Only the joker's place tells a whole suit's run past the 2 from its run past the 3.
            return max(written, key=lambda meld: list(meld.cards) == self.cards)
        if len(readings) == 1:
            return readings[0]
        texts = [str(meld) for meld in readings]
        message = f"{write_cards(self.cards)} is ambiguous; it can be {' or '.join(texts)}"
        raise AmbiguousMove("ambiguous", message, readings=texts)


def _terms(meld: Move) -> list[str]:
    return sorted(str(meld).split())


def read(text: object) -> Move | Selection:
    """A pass or a choice, or else the cards of what may be a meld."""
    if not isinstance(text, str):
        raise UnreadableMove("unreadable", f"a move is a Move or its text, not {excerpt(text)}")
    if len(text) > MAX_MOVE_LENGTH:
        raise UnreadableMove("unreadable", f"a move is at most {MAX_MOVE_LENGTH} characters long")
    parts = words(text)
    try:
        match parts:
            case []:
                raise ValueError("it is empty")
            case ["PASS" | "パス"]:
                return PASS
            case ["GIVE", card]:
                return make_parting("give", Card(card))
            case ["DISCARD", card]:
                return make_parting("discard", Card(card))
            case ["NAME", rank] if rank in RANK_SPELLINGS:
                return make_naming(RANKS.index(RANK_SPELLINGS[rank]))
            case ["GIVE" | "DISCARD" | "NAME", *_]:
                raise ValueError("a choice is one card or rank, like give S4, discard S4 or name K")
        terms = [term for part in parts for term in terms_in(part)]
    except ValueError as error:
        raise UnreadableMove("unreadable", f"cannot read {excerpt(text)}: {error}") from None
    return Selection([Card(term.partition("=")[0]) for term in terms], sorted(terms))


def parse_move(text: str) -> Move:
    parsed = read(text)
    if isinstance(parsed, Move):
        return parsed
    if readings := parsed.readings():
        return parsed.pick(readings)
    raise IllegalMove("no_meld", f"{' '.join(parsed.terms)} is no meld: neither a set nor a run")
