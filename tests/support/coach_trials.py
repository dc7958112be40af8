"""An option tried on the real engine with the true hands, for checking what the coach says of it.

It shares no code with the coach. Cards are plain text.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from daifugo import Card, Move, Round
from daifugo._engine.legality import legal_moves
from daifugo._engine.resolution import stepped
from daifugo._engine.state import State
from daifugo._values.cards import pack
from daifugo._values.moves import PASS
from tests.reference import JOKER, RANKS, all_melds

Cards = Counter[str]


def cards_of(cards: Iterable[object]) -> Cards:
    return Counter(map(str, cards))


class Trial:
    def __init__(self, game: Round, moves: Sequence[Move]) -> None:
        self.game, self.moves, self.seat = game, moves, game.turn
        self.view = view = game.view(game.turn)
        self.is_meld = moves[0].kind in ("set", "run")
        self.hand = cards_of(view.hand) - cards_of(view.offered)
        self.named = {move.rank for move in moves if move.kind == "name"}
        self.spent = cards_of(card for move in moves for card in move.cards)
        self.spent += cards_of(card for card in view.hand if card.rank in self.named)
        self.left = self.hand - self.spent
        bombed = {e.move.rank for e in game.events if e.kind == "name" and e.move}
        self.unseen = cards_of(card for card in view.unseen if card.rank not in bombed)

        self.later = later = game.copy()
        self.events = [event for move in moves for event in later.play(move)]
        self.asked = [c.kind for c in later.state.choices] if self.is_meld else []
        while self.is_meld and later.state.choices:
            self.events += later.play(self._idle_choice())
        self.kinds = {event.kind for event in self.events if event.seat == self.seat}

    def _idle_choice(self) -> Move:
        """A pass, or to name the rank that takes out the fewest cards."""
        held = [card.rank for seat in self.later.state.seats for card in self.later.hand(seat)]
        moves = self.later.legal_moves()
        return PASS if PASS in moves else min(moves, key=lambda move: held.count(move.rank))

    def strength(self, card: str) -> int:
        if card == JOKER:
            return len(RANKS)
        return (RANKS[::-1] if self.view.revolution else RANKS).index(card[1:])

    def trumps(self) -> Cards:
        return cards_of(c for c in self.spent.elements() if self.strength(c) >= len(RANKS) - 1)

    def turns(self) -> Iterator[Round]:
        """The turn of each seat that may answer, if those before it pass."""
        game = self.later.copy()
        while game.state.table and not game.is_over:
            yield game.copy()
            game.play(PASS)

    def answers(self, cards: Cards) -> list[Move]:
        """What these cards could play on it."""
        return melds_with(self.later, cards) if self.later.state.table else []

    def threats(self) -> int:
        return self.weigh(self.answers(self.unseen))

    def weigh(self, melds: list[Move]) -> int:
        return sum(self.unseen[JOKER] if str(meld) == JOKER else 1 for meld in melds)

    def ways_out_for(self, seat: int) -> int:
        """How many hands of unseen cards would let the seat go out on it, cleanly and at once."""
        for turn in (turn for turn in self.turns() if turn.turn == seat):
            melds = [m for m in self.answers(self.unseen) if m.size == self.view.counts[seat]]
            return self.weigh([meld for meld in melds if not is_foul(turn, meld)])
        return 0

    def only_fouls_left(self) -> bool:
        lead = on_lead(self.later, self.seat)
        singles = [is_foul(lead, Move.parse(card)) for card in self.left]
        return "foul" in self.kinds or (bool(singles) and all(singles))

    def plays(self) -> int:
        rules = self.game.rules
        return _fewest(tuple(sorted(self.left.elements())), rules.runs, 6 if rules.big_sets else 4)

    def groups(self, cards: Cards) -> list[set[str]]:
        """Every set and run of two or more in these cards, without jokers."""
        melds = all_melds([card for card in cards if card != JOKER])
        allowed = [meld for meld in melds if meld.kind == "set" or self.game.rules.runs]
        return [set(meld.cards) for meld in allowed if len(meld.cards) > 1]


def holding(game: Round, cards: Cards) -> Round:
    """The round with these cards in the hand that is to move."""
    state = game.state.copy()
    state.hands[state.turn] = pack(map(Card, cards.elements()))
    return Round.from_state(state)


def melds_with(game: Round, cards: Cards) -> list[Move]:
    return [move for move in holding(game, cards).legal_moves() if move is not PASS]


def on_lead(game: Round, seat: int) -> Round:
    """A fresh round with the same order of strength, in which the seat leads."""
    hands = [hand or 1 for hand in game.state.hands]
    state = State(game.rules, hands, seat)
    state.revolution, state.is_sealed = game.state.revolution, game.state.is_sealed
    return Round.from_state(state)


def is_foul(game: Round, meld: Move) -> bool:
    game = holding(game, cards_of(meld.cards))
    events = game.play(meld)
    while game.state.choices:
        events += game.play(game.legal_moves()[-1])
    return any(event.kind == "foul" for event in events)


def goes_out_by(game: Round, line: Sequence[Move]) -> bool:
    """Whether these moves take the next place, while no other seat has anything to play."""
    game, seat, place = game.copy(), game.turn, len(game.state.finished)
    for move in line:
        while game.turn != seat and game.legal_moves() == [PASS]:
            game.play(PASS)
        if game.turn != seat or move not in game.legal_moves():
            return False
        game.play(move)
    return game.state.place_of(seat) == place


def wins_duel(game: Round, moves: Sequence[Move]) -> bool:
    return game.state.active.bit_count() == 2 and is_next_out(game, moves)


def is_next_out(game: Round, line: Sequence[Move]) -> bool:
    """With these moves and then its best, by minimax with the cards face up."""
    seat, place, known = game.turn, len(game.state.finished), dict[object, bool]()

    def wins(state: State, made: int) -> bool:
        if len(state.finished) > place or seat in state.sunk:
            return state.place_of(seat) == place
        key = (made, *state.hands, state.conditions())
        if key not in known:
            moves = sorted(legal_moves(state), key=lambda move: -move.size)
            if state.turn != seat:
                known[key] = all(wins(stepped(state, move), made) for move in moves)
            elif made < len(line):
                known[key] = line[made] in moves and wins(stepped(state, line[made]), made + 1)
            else:
                known[key] = any(wins(stepped(state, move), made) for move in moves)
        return known[key]

    return wins(game.state, 0)


@cache
def _fewest(cards: tuple[str, ...], has_runs: bool, largest_set: int) -> int:
    first = next((card for card in cards if card != JOKER), None)
    if first is None:
        return len(cards[:1])
    mates = [
        card for card in cards if card == JOKER or card[0] == first[0] or card[1:] == first[1:]
    ]
    melds = {
        meld.cards
        for meld in all_melds(mates)
        if first in meld.cards and all(rank in range(len(RANKS)) for rank in meld.ranks)
        if (len(meld.cards) <= largest_set if meld.kind == "set" else has_runs)
    }
    rests = (tuple(sorted((Counter(cards) - Counter(meld)).elements())) for meld in melds)
    return 1 + min(_fewest(rest, has_runs, largest_set) for rest in rests)
