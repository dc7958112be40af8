"""One tab's state. Each public method is a command that the page can send."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from .._errors import IllegalMove, RecordError
from .._events import Event
from .._match import Match
from .._notation import Selection, read
from .._record import load_json, read_rules
from .._rules import Rules
from .._validation import legal_readings
from .backup import MAX_BACKUP_BYTES, Backup, read_table_settings
from .documents import Data, dumps, read_level
from .frames import frames_of, standing_frame
from .game import PERSON, Game, deals_id, match_from_data, match_id
from .links import Challenge, read_link, write_link
from .records import Records, Result
from .seen import Seen
from .study import Study
from .table import suggest
from .wording import catalogue, describe_events, describe_rules, texts

T = TypeVar("T")
_LARGEST_STORED_BYTES = 4 * MAX_BACKUP_BYTES  # More than any browser's localStorage holds.


class Session:
    """The match in progress, the records, and whatever is open for replay."""

    game: Game

    def __init__(self) -> None:
        self._records = Records()
        self._seen = Seen()
        self._study: Study | None = None
        self._changed: dict[str, Game | Records | Seen] = {}

    def _take_changes(self) -> dict[str, str]:
        """The documents to store, the save last: its result must never be ahead of the records."""
        changed, self._changed = self._changed, {}
        order = ("records", "seen", "match")
        return {name: dumps(changed[name].to_data()) for name in order if name in changed}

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
            return attempt(name, lambda: reader(load_json(text, _LARGEST_STORED_BYTES)))

        self._records = load("records", Records.from_data) or Records()
        self._seen = load("seen", Seen.from_data) or Seen()
        chosen = attempt("settings", lambda: read_table_settings(settings)) or (Rules(), "normal")
        game = load("match", Game.from_data)
        if game:
            self.game = game
        else:
            self._begin(Game.shuffled(*chosen, entropy))
        frames = [standing_frame(self.game, [])]
        return {"catalogue": catalogue(), "unreadable": unreadable, "frames": frames}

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
        """Raises the reason why the person cannot play these cards."""
        selection = read(" ".join(cards))
        if self.game.match.round.turn == PERSON and isinstance(selection, Selection):
            legal_readings(self.game.match.round._state, selection)
        return {}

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
        events = describe_events(view.history, game._state)
        return {"events": events, "played": texts(view.played), "hand": texts(view.hand)}

    # Records

    def records(self) -> Data:
        return self._records.summary()

    def reset_records(self) -> Data:
        self._records = self._changed["records"] = Records()
        return self._records.summary()

    def export_backup(self, settings: Data) -> Data:
        return {"text": Backup(settings, self._records, self._seen).to_text()}

    def check_backup(self, text: str) -> Data:
        """The file's settings, for the page to check its own before anything changes."""
        return {"settings": Backup.from_text(text).settings}

    def import_backup(self, text: str) -> Data:
        backup, known = Backup.from_text(text), len(self._records.results)
        self._records = self._changed["records"] = self._records.plus(backup.records.results)
        self._seen = self._changed["seen"] = self._seen.plus(backup.seen.deals)
        return {"added": len(self._records.results) - known}

    # Sharing

    def link_to_rules(self, rules: Data) -> Data:
        return {"fragment": write_link(read_rules(rules))}

    def share(self, result_id: str) -> Data:
        """A finished match as a file, a replay link and a challenge link."""
        result, match = self._finished(result_id)
        challenge = Challenge(match, result.level, result.cpu_seed, result.total)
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
        }

    # Replay and review

    def study(self, source: Data) -> Data:
        """Open a result's `id`, a `file`, a link's `fragment`, or the rounds finished so far."""
        if "id" in source:
            _, match = self._finished(source["id"])
        elif "file" in source or "fragment" in source:
            match = self._watch(source)
        else:
            record = self.game.match._record()
            finished = record.moves[: len(self.game.match.round_scores)]
            match = Match._from_record(record._replace(moves=finished))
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
        played = (result.deals for result in self._records.results)
        game.counted = deals not in self._seen.deals and deals not in played
        self._see(deals)
        self.game = self._changed["match"] = game
        return {"frames": [standing_frame(game, [])]}

    def _act(self, act: Callable[[], list[Event]], now: int) -> Data:
        game = self._changed["match"] = self.game
        frames = frames_of(game, act)
        if game.match.is_over:
            self._records = self._changed["records"] = self._records.plus([Result.of(game, now)])
        return {"frames": frames}

    def _see(self, deals: str) -> None:
        if deals not in self._seen.deals:
            self._seen = self._changed["seen"] = self._seen.plus([deals])

    def _finished(self, result_id: str) -> tuple[Result, Match]:
        result = self._records.find(result_id)
        if result is None or result.match is None:
            raise RecordError("not_kept", "that match is no longer kept")
        return result, match_from_data(result.match)

    def _watch(self, source: Data) -> Match:
        match = (
            Match.from_json(source["file"]) if "file" in source else read_link(source["fragment"])
        )
        assert isinstance(match, Match)
        deals = deals_id(match)
        # Watching would show the hidden hands of the match in progress.
        if deals == deals_id(self.game.match) and not self.game.match.is_over:
            raise RecordError("in_play", "the match in progress is on these deals")
        self._see(deals)
        return match

    def _open_study(self) -> Study:
        if self._study is None:  # The worker was restarted.
            raise RecordError("not_kept", "no match is open for study")
        return self._study
