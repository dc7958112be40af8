"""Two ways to decide a puzzle with the brute-force referee, and none of the engine's search."""

from copy import copy
from itertools import permutations

from tests.reference import ReferenceRound, all_melds

HIDDEN = "??"


def names(cards):
    return [str(card) for card in cards]


def referee_at(view, hands):
    game = ReferenceRound(hands, view.rules, view.turn)
    game.revolution, game.jack_back = view.revolution, view.jack_back
    game.out = [seat for seat, size in enumerate(view.counts) if not size]
    if view.table:
        melds = all_melds(names(view.table.cards))
        game.table = next(meld for meld in melds if meld.text == str(view.table))
        game.player, game.locked_suits = view.table_seat, frozenset(view.locked_suits)
        around = game.seats_after(game.player)
        game.to_act = around[around.index(view.turn) :]
    game.prize = len(game.out)
    return game


def outcome(game):
    """Whether seat 0 was the next to go out, or None while that is open."""
    if later := (game.standings if game.is_over else game.out)[game.prize :]:
        return later[0] == 0
    return False if 0 in game.offenders else None


def after(game, text, legal=None):
    game = copy(game)
    for name in ("out", "offenders", "passed", "to_act"):
        setattr(game, name, getattr(game, name).copy())
    game.hands = [hand.copy() for hand in game.hands]
    game.play(text, legal)
    return game


class Pooled:
    """A rival may play any unseen cards that its hand has room for."""

    def __init__(self, view):
        hands = [names(view.hand), *([HIDDEN] * size for size in view.counts[1:])]
        self.start = referee_at(view, hands)
        self.start.unseen = tuple(names(view.unseen))
        self._known, self._legal = {}, {}

    def moves(self, game):
        hand = game.hands[game.turn]
        cards = game.unseen if game.turn else tuple(hand)
        key = (cards, game.table, game.locked_suits, game.upward)
        if key not in self._legal:
            asked = copy(game)
            asked.hands = [list(cards)] * len(game.hands)
            self._legal[key] = sorted(asked.legal_moves().items(), key=lambda m: _order(game, *m))
        legal = [(t, m) for t, m in self._legal[key] if not m or len(m.cards) <= len(hand)]
        # Like the sorting, this only makes the search shorter.
        if game.turn and any(len(game.hands[s]) < len(hand) for s in game.to_act if s):
            legal.insert(0, legal.pop())
        return dict(legal)

    def after(self, game, text, meld):
        if game.turn and meld:
            game, unseen = copy(game), list(game.unseen)
            for card in meld.cards:
                unseen.remove(card)
            game.unseen, game.hands = tuple(unseen), game.hands.copy()
            game.hands[game.turn] = [*meld.cards, *game.hands[game.turn][len(meld.cards) :]]
        return after(game, text, {text: meld})

    def follow(self, line):
        game = self.start
        for seat, move in line:
            assert game.turn == seat
            game = self.after(game, str(move), self.moves(game)[str(move)])
        return game

    def wins(self, game, fixed=None):
        """Whether seat 0 is sure to win: with any moves, or with just those that are `fixed`."""
        if (result := outcome(game)) is not None:
            return result
        table = game.table and (game.table.text, game.player, game.locked_suits, *game.to_act)
        hands = (*game.hands[0], *map(len, game.hands))
        key = (fixed, game.turn, table, hands, game.unseen, game.revolution, game.jack_back)
        if key not in self._known:
            self._known[key] = self._search(game, fixed)
        return self._known[key]

    def right_moves(self, game):
        return {t for t, m in self.moves(game).items() if self.wins(self.after(game, t, m))}

    def _search(self, game, fixed):
        legal = self.moves(game)
        if game.turn:
            return all(self.wins(self.after(game, *move), fixed) for move in legal.items())
        if fixed is None:
            return any(self.wins(self.after(game, *move)) for move in legal.items())
        text = fixed[0]
        return text in legal and self.wins(self.after(game, text, legal[text]), fixed[1:])


def _order(game, text, meld):
    if not meld:
        return 0, 0, text
    return -len(meld.cards), -meld.ranks[0] * game.upward if meld.ranks else -99, text


def every_deal(view):
    deals = set()
    for cards in permutations(names(view.unseen)):
        rest = iter(cards)
        deals.add(tuple(tuple(sorted(next(rest) for _ in range(n))) for n in view.counts[1:]))
    return [referee_at(view, [names(view.hand), *deal]) for deal in sorted(deals)]


def wins_on_all(games):
    """The definition itself: seat 0 makes one move for all the deals that it cannot tell apart."""
    if (result := outcome(games[0])) is not None:
        return result
    by_move = {}
    for game in games:
        legal = game.legal_moves()
        for text in legal:
            by_move.setdefault(text, []).append((game, legal))
    results = (
        wins_on_all([after(game, text, legal) for game, legal in by_move[text]])
        for text in sorted(by_move, key=lambda text: (text == "pass", -len(text), text))
    )
    return all(results) if games[0].turn else any(results)
