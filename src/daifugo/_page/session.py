"""One tab's state. Each public method is a command that the page can send."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from .._game.match import Match
from .._game.record import load_json, read_rules
from .._game.validation import legal_readings
from .._game.view import View
from .._rules import Rules
from .._values.errors import IllegalMove, RecordError
from .._values.events import Event
from .._values.notation import Selection, read
from .backup import MAX_DOCUMENT_BYTES, Backup, read_table_settings, settings_in
from .documents import Data, dumps, read_level
from .figures import summarize
from .frames import frames_of, standing_frame
from .game import PERSON, Game, day_at, deals_id, match_from_data, match_id
from .links import Challenge, read_link, write_link
from .records import Records, result_of
from .results import Result
from .seen import Seen
from .study import Study
from .table import suggest
from .wording import catalogue, describe_draft, describe_events, describe_rules, texts

T = TypeVar("T")


class Session:
    """The match in progress, the records, and whatever is open for replay."""

    game: Game

    def __init__(self) -> None:
        self._records = Records()
        self._seen = Seen()
        self._study: Study | None = None
        self._changed: dict[str, Game | Records | Seen] = {}
        self._damaged: list[object] = []

    def _take_changes(self) -> dict[str, str]:
        """The documents to store, the save last: its result must never be ahead of the records."""
        changed, self._changed = self._changed, {}
        order = ("records", "seen", "match")
        texts = {name: dumps(changed[name].to_data()) for name in order if name in changed}
        damaged, self._damaged = self._damaged, []
        return texts | ({"aside:results": dumps(damaged)} if damaged else {})

    # The match in progress

    def open(self, stored: dict[str, str | None], settings: Data, entropy: str) -> Data:
        """Resume from storage. Whatever cannot be read is named, for the page to keep aside."""
        unreadable: dict[str, str] = {}

        def attempt(name: str, reader: Callable[[], T]) -> T | None:
            try:
                return reader()
            except RecordError as error:
                unreadable[name] = error.reason
                return None

        def load(name: str, reader: Callable[[object], T]) -> T | None:
            if (text := stored.get(name)) is None:
                return None
            return attempt(name, lambda: reader(load_json(text, MAX_DOCUMENT_BYTES)))

        self._records = load("records", Records.from_data) or Records()
        if self._records.is_migrated or self._records.damaged:
            self._changed["records"], self._damaged = self._records, self._records.damaged
        self._seen = load("seen", Seen.from_data) or Seen()
        chosen = attempt("settings", lambda: read_table_settings(settings)) or (Rules(), "normal")
        game = load("match", Game.from_data)
        if game:
            self.game = game
        else:
            self._begin(Game.shuffled(*chosen, entropy))
        frames = [standing_frame(self.game, [])]
        return {"catalogue": catalogue(), "unreadable": unreadable, "frames": frames}

    def stake(self, now: int) -> Data:
        """Asked afresh, since the match may have ended in a move that is not yet shown."""
        game = self.game
        return {"stake": game.stake, "is_today": game.day == day_at(now) and not game.match.is_over}

    def start(self, settings: Data, entropy: str) -> Data:
        return self._begin(Game.shuffled(*read_table_settings(settings), entropy))

    def start_daily(self, settings: Data, entropy: str, now: int) -> Data:
        return self._begin(Game.of_the_day(read_level(settings), entropy, now))

    def start_challenge(self, fragment: str, entropy: str) -> Data:
        challenge = read_link(fragment)
        assert isinstance(challenge, Challenge)
        return self._begin(Game(id=match_id(entropy), **challenge._asdict()))

    def play(self, moves: list[str], now: int) -> Data:
        """The person's move, or all the moves of one choice. Either all are made, or none."""
        game = self.game.match.round
        trial = game.copy()
        for move in moves:
            if trial.turn != PERSON:
                raise IllegalMove("not_your_turn", "it is a CPU's turn")
            trial.play(move)
        return self._act(lambda: [event for move in moves for event in game.play(move)], now)

    def advance(self, now: int) -> Data:
        """One CPU's move."""
        game = self.game.match.round
        if game.is_over or game.turn == PERSON:
            return {"frames": [standing_frame(self.game, [])]}
        return self._act(self.game.play_cpu, now)

    def next_round(self) -> Data:
        game = self.game.match.next_round()
        self._changed["match"] = self.game
        return {"frames": [standing_frame(self.game, game.events)]}

    def explain(self, cards: list[str]) -> Data:
        """Why the person cannot play these cards, if they cannot."""
        selection, game = read(" ".join(cards)), self.game.match.round
        try:
            if game.turn == PERSON and isinstance(selection, Selection):
                legal_readings(game.state, selection)
        except IllegalMove as error:
            code = _weakness(game.view(PERSON)) if error.reason == "too_weak" else error.reason
            return {"objection": {"code": code, "details": error.details}}
        return {"objection": None}

    def hint(self) -> Data:
        from ..review import advise  # The weights load only when they are wanted.

        view = self.game.match.round.view(PERSON)
        if not view.legal_moves():
            raise IllegalMove("not_your_turn", "it is a CPU's turn")
        first = advise(view)
        moves = suggest(self.game.match.round, first.move, lambda later: advise(later).move)
        self.game.hinted = True
        self._changed["match"] = self.game
        return {"moves": moves, "reason": first.reason}

    def log(self, moves: int) -> Data:
        """The round after `moves` moves: a CPU's next one may be made but not yet shown."""
        game = self.game.match.round
        game = game.rewound(min(moves, len(game.moves)))
        view = game.view(PERSON)
        events = describe_events(game)
        return {"events": events, "played": texts(view.played), "hand": texts(view.hand)}

    # Records

    def records(self) -> Data:
        return summarize(self._records)

    def reset_records(self) -> Data:
        self._records = self._changed["records"] = Records()
        return summarize(self._records)

    def export_backup(self, settings: Data) -> Data:
        return {"text": Backup(settings, self._records, self._seen).to_text()}

    def check_backup(self, text: str) -> Data:
        """The file's settings, for the page to check its own before anything changes."""
        return {"settings": settings_in(text)}

    def import_backup(self, text: str, now: int) -> Data:
        backup, game = Backup.from_text(text), self.game
        added = self._records.merge(backup.records, now)
        self._changed["records"], self._damaged = self._records, backup.records.damaged
        self._seen = self._changed["seen"] = self._seen.plus(backup.seen.deals)
        if not game.match.is_over and self._records.has_deals(deals_id(game.match)):
            game.counted, self._changed["match"] = False, game
        return {"added": added, "damaged": len(self._damaged)}

    # Rules

    def draft(self, rules: Data) -> Data:
        return describe_draft(read_rules(rules))

    # Sharing

    def link_to_rules(self, rules: Data) -> Data:
        return {"fragment": write_link(read_rules(rules))}

    def share(self, result_id: str | None = None) -> Data:
        """A kept match, or else the one just finished, as a file, a replay and a challenge."""
        result, match, cpu_seed = self._finished(result_id)
        challenge = Challenge(match, result.level, cpu_seed, result.total)
        links = {"replay": write_link(match), "challenge": write_link(challenge)}
        return {"file": match.to_json(), "total": result.total, **links}

    def inspect_link(self, fragment: str) -> Data:
        """What a link holds, for the page to ask about. Nothing changes yet."""
        content = read_link(fragment)
        if isinstance(content, Rules):
            return {"kind": "rules", "rules": describe_rules(content)}
        if isinstance(content, Match):
            return {"kind": "replay"}
        return {
            "kind": "challenge",
            "rules": describe_rules(content.match.rules),
            "level": content.level,
            "target": content.target,
            "is_in_play": self.game.is_on(content.match),
        }

    # Replay and review

    def study(self, source: Data) -> Data:
        """Open a result's `id`, a `file`, a link's `fragment`, or the rounds finished so far."""
        if "id" in source:
            _, match, _ = self._finished(source["id"])
        elif "file" in source or "fragment" in source:
            match = self._watch(source)
        else:
            record = self.game.match.to_record()
            finished = record.moves[: len(self.game.match.round_scores)]
            match = Match.from_record(record._replace(moves=finished))
        self._study = Study(match)
        return self._study.outline()

    def replay(self, round: int, step: int, reveal: bool) -> Data:
        return self._open_study().frame(round, step, reveal)

    def begin_review(self, round: int) -> Data:
        return self._open_study().begin_review(round)

    def continue_review(self) -> Data:
        return {"decisions": self._open_study().continue_review()}

    def _begin(self, game: Game) -> Data:
        deals = deals_id(game.match)
        game.counted = deals not in self._seen.deals and not self._records.has_deals(deals)
        self._see(deals)
        self.game = self._changed["match"] = game
        return {"frames": [standing_frame(game, [])]}

    def _act(self, act: Callable[[], list[Event]], now: int) -> Data:
        game = self._changed["match"] = self.game
        frames = frames_of(game, act)
        if game.match.is_over:
            self._records.add(game, now)
            self._changed["records"] = self._records
        return {"frames": frames}

    def _see(self, deals: str) -> None:
        if deals not in self._seen.deals:
            self._seen = self._changed["seen"] = self._seen.plus([deals])

    def _finished(self, result_id: str | None) -> tuple[Result, Match, int]:
        if result_id is None and self.game.match.is_over:
            return result_of(self.game, 0), self.game.match, self.game.cpu_seed
        if not (kept := self._records.replays().get(result_id or "")):
            raise RecordError("not_kept", "that match is no longer kept")
        result, replay = kept
        return result, match_from_data(replay.match), replay.cpu_seed

    def _watch(self, source: Data) -> Match:
        match = (
            Match.from_json(source["file"]) if "file" in source else read_link(source["fragment"])
        )
        assert isinstance(match, Match)
        # Watching would show the hidden hands of the match in progress.
        if self.game.is_on(match):
            raise RecordError("in_play", "the match in progress is on these deals")
        self._see(deals_id(match))
        return match

    def _open_study(self) -> Study:
        if self._study is None:  # The worker was restarted.
            raise RecordError("not_kept", "no match is open for study")
        return self._study


def _weakness(view: View) -> str:
    """The refusal of a weak meld, with whatever has changed the order of strength."""
    if view.table and view.table.rank is None:
        return "too_weak_joker"
    causes = ["revolution"] * view.revolution + ["jack_back"] * view.jack_back
    return "_".join(["too_weak", *causes])
