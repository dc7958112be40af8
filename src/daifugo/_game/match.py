"""Rounds in a row, with the exchange between them and their points."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, zip_longest

from .._engine.dealing import Deal, check_whole_deal, deal, read_hands, seed_or_random
from .._engine.seating import TITLES
from .._rules import Rules
from .._values.cards import Card, unpack, write_cards
from .._values.drawn import Drawn
from .._values.errors import IllegalMove, RecordError, excerpt
from .._values.events import Event
from .._values.moves import Move
from .record import Record, Row, checked_ranking, load_json
from .round import Round, rules_or_default
from .view import Stage

_Hands = Iterable[str | Iterable[Card | str]]


class Match(Drawn):
    """A whole match. Its first round is already dealt; one seed always gives the same deals.

    With a `ranking`, the seats from 大富豪 down, the first round begins as a later one does.
    """

    def __init__(
        self, rules: Rules | None = None, seed: int | None = None, *, ranking: Sequence[int] = ()
    ) -> None:
        rules, seed = rules_or_default(rules), seed_or_random(seed)
        self._deals = [deal(rules, seed, number) for number in range(rules.total_rounds)]
        self._rounds: list[Round] = []
        self._deal_next(rules, checked_ranking(ranking, rules))

    @classmethod
    def from_deals(
        cls, deals: Iterable[_Hands], *, rules: Rules | None = None, ranking: Sequence[int] = ()
    ) -> Match:
        """A match on a whole deal for each round: every seat's hand, before the exchange."""
        rules = rules_or_default(rules)
        record = Record(rules, _read_deals(deals, rules), [[]], checked_ranking(ranking, rules))
        return cls.from_record(record)

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def ranking(self) -> tuple[int, ...]:
        """The opening ranking, which scores no points. Empty if none was given."""
        return self._rounds[0].state.ranking

    @property
    def deals(self) -> list[list[str]]:
        """The hands of every round, begun or not, as `from_deals` takes them."""
        return [[write_cards(unpack(hand)) for hand in hands] for hands in self._deals]

    @property
    def round(self) -> Round:
        """The round in play, or the one that has just ended."""
        return self._rounds[-1]

    @property
    def rounds(self) -> list[Round]:
        """Every round that has begun."""
        return self._rounds.copy()

    @property
    def is_over(self) -> bool:
        return self.round.is_over and len(self._rounds) == len(self._deals)

    @property
    def round_scores(self) -> list[list[int]]:
        """The points by seat of each finished round, bonus included."""
        rules, table = self.rules, []
        for number, round_ in enumerate(self._rounds, 1):
            if standings := round_.standings:
                points = [rules.points[standings.index(seat)] for seat in range(rules.seats)]
                if number % rules.rounds_per_set == 0:
                    points[standings[0]] += rules.bonus
                table.append(points)
        return table

    @property
    def scores(self) -> list[int]:
        """The total by seat, over the finished rounds."""
        table = self.round_scores
        return [sum(points[seat] for points in table) for seat in range(self.rules.seats)]

    @property
    def standings(self) -> list[int]:
        """The seats from 大富豪 down, so far. The last finished round breaks ties."""
        scores = self.scores
        finished = (round_.standings for round_ in reversed(self._rounds) if round_.is_over)
        last = next(finished, range(self.rules.seats))
        return sorted(last, key=lambda seat: -scores[seat])

    def play(self, move: Move | str) -> list[Event]:
        """The same as `match.round.play`."""
        return self.round.play(move)

    def next_round(self) -> Round:
        """Deal the next round, and make or begin its exchange."""
        number = len(self._rounds)
        if not self.round.is_over:
            raise IllegalMove("round_not_over", f"round {number} is not over yet")
        if self.is_over:
            raise IllegalMove("match_over", "the match is over")
        ranking = self.round.standings if number % self.rules.rounds_per_set else []
        self._deal_next(self.rules, ranking)
        return self.round

    def _deal_next(self, rules: Rules, ranking: Sequence[int]) -> None:
        played = len(self._rounds)
        round_ = Round.from_deal(rules, self._deals[played], ranking)
        round_.stage = Stage(played + 1, tuple(self.scores) if played else (0,) * rules.seats)
        self._rounds.append(round_)

    def rows(self) -> list[Row]:
        """A row for each move, with the position before it and how the round ended for its seat."""
        return self._rows_by(_move_rows)

    def round_rows(self) -> list[Row]:
        """A row for each seat in each round that has begun, with its exchange and its result."""
        return self._rows_by(_seat_rows)

    def _rows_by(self, tabulate: Callable[[Round, list[int] | None], Iterable[Row]]) -> list[Row]:
        rounds = enumerate(zip_longest(self._rounds, self.round_scores))
        return [
            {"round": number, **row}
            for number, (round_, points) in rounds
            for row in tabulate(round_, points)
        ]

    def to_json(self) -> str:
        """The match's record. It holds every deal, so it shows what the seats cannot see."""
        return json.dumps(self.to_record().to_data(), separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str | bytes) -> Match:
        """The match of a record of at most 1 MB. Raises RecordError if it is not a true one."""
        return cls.from_record(Record.from_data(load_json(text)))

    def __copy__(self) -> Match:
        twin = Match.__new__(Match)
        twin._deals, twin._rounds = self._deals, [round_.copy() for round_ in self._rounds]
        return twin

    # These two are low-level and not promised.

    def to_record(self) -> Record:
        moves = [[str(move) for move in round_.moves] for round_ in self._rounds]
        return Record(self.rules, self._deals, moves, self.ranking)

    @classmethod
    def from_record(cls, record: Record) -> Match:
        match = cls.__new__(cls)
        match._deals, match._rounds = record.deals, []
        match._deal_next(record.rules, record.ranking)
        for number, texts in enumerate(record.moves, 1):
            if number > 1:
                if not match.round.is_over:
                    message = f"round {number - 1} stops before its end, yet another follows"
                    raise RecordError("unfinished_round", message, round=number - 1)
                match.next_round()
            _replay(match.round, texts, number)
        return match

    def __repr__(self) -> str:
        stage = "over" if self.is_over else f"round {len(self._rounds)} of {len(self._deals)}"
        return f"<Match {stage}, scores={self.scores}>"


def _read_deals(deals: Iterable[_Hands], rules: Rules) -> list[Deal]:
    if not isinstance(deals, Iterable) or isinstance(deals, str):
        raise ValueError(f"deals must be a list of deals, not {excerpt(deals)}")
    rounds, read = rules.total_rounds, []
    for number, hands in enumerate(islice(deals, rounds + 1)):
        try:
            read.append(read_hands(hands, rules))
            check_whole_deal(read[-1], rules)
        except ValueError as error:
            raise ValueError(f"bad deals[{number}]: {error}") from None
    if len(read) != rounds:
        given = "more" if len(read) > rounds else len(read)
        raise ValueError(
            f"there must be a deal for each round: the rules' rounds_per_set and sets "
            f"ask for {rounds}, not {given}"
        )
    return read


def _move_rows(round_: Round, points: list[int] | None) -> Iterator[Row]:
    game = round_.rewound()
    for index, move in enumerate(round_.moves):
        view = game.view(game.turn)
        yield {
            "index": index,
            "seat": view.seat,
            "hand": write_cards(view.hand),
            "table": str(view.table) if view.table else None,
            "reversed": view.reversed,
            "legal_moves": len(game.legal_moves()),
            "move": str(move),
            "kind": move.kind,
            "cards": len(move.cards),
            "place": round_.standings.index(view.seat) if points else None,
            "points": points[view.seat] if points else None,
        }
        game.play(move)


def _seat_rows(round_: Round, points: list[int] | None) -> Iterator[Row]:
    ranking, titles = round_.state.ranking, TITLES[round_.rules.seats]
    # The swap of a 天変地異 names its rule, and is no part of the exchange.
    exchange = [event for event in round_.events if event.kind == "exchange" and not event.rule]
    gave = {event.seat: write_cards(event.cards) for event in exchange}
    received = {event.to: write_cards(event.cards) for event in exchange}
    for seat in round_.state.seats:
        place = round_.standings.index(seat) if points else None
        yield {
            "seat": seat,
            "last_place": ranking.index(seat) if ranking else None,
            "gave": gave.get(seat),
            "received": received.get(seat),
            "place": place,
            "points": points[seat] if points else None,
            "title": None if place is None else titles[place],
        }


def _replay(round_: Round, texts: list[str], number: int) -> None:
    for index, text in enumerate(texts, 1):
        # Looking up the written form is several times faster than reading it.
        written = next((move for move in round_.legal_moves() if move.text == text), text)
        try:
            round_.play(written)
        except IllegalMove as error:
            message = f"move {index} of round {number}, {excerpt(text)}, is illegal: {error}"
            raise RecordError(
                "illegal_move", message, round=number, index=index, move=text[:40]
            ) from None
