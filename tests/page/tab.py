"""The page's part of the protocol, for tests that need no browser."""

import json

from daifugo._page import handle
from daifugo._page.commands.session import Session
from tests.page.saves import NOW, settings_of


class Refused(Exception):
    """Its one argument is the refusal's code."""


class Tab:
    def __init__(self, stored=None, settings=None, entropy="ab"):
        self.session, self.stored = Session(), dict(stored or {})
        self.settings = settings or settings_of()
        self.opened = self.ask("open", stored=self.stored, settings=self.settings, entropy=entropy)

    def ask(self, command, **args):
        reply = json.loads(handle(json.dumps({"command": command, "args": args}), self.session))
        if "refusal" in reply:
            raise Refused(reply["refusal"]["code"])
        self.stored |= reply["store"]
        self.frames = reply["result"].get("frames") or getattr(self, "frames", [])
        return reply["result"]

    @property
    def frame(self):
        return self.frames[-1]

    @property
    def match(self):
        return self.session.save.match

    def move_on(self, now=NOW):
        """One request of a person who takes every preselection, and else the weakest meld."""
        if self.frame["phase"] == "waiting":
            return self.ask("advance", now=now)
        if self.frame["phase"] == "round-over":
            return self.ask("next_round")
        options = self.frame["options"]
        choice = options["choice"]
        moves = [
            move["text"] for move in (choice["suggested"] if choice else options["moves"][-1:])
        ]
        return self.ask("play", moves=moves or ["pass"], now=now)

    def finish(self, now=NOW):
        while self.frame["phase"] != "match-over":
            self.move_on(now)
        return self

    def finish_round(self):
        while self.frame["phase"] in ("your-turn", "waiting"):
            self.move_on()
        return self.frame

    def review(self, round):
        """The report on a round of the match under study."""
        while self.ask("continue_review", round=round)["progress"] < 1:
            pass
        return self.ask("report", round=round)

    def follow_lesson(self):
        """One request of a person who does as the lesson says."""
        lesson = self.frame["practice"]
        if lesson["stage"] == "task":
            return self.ask("play", moves=[" ".join(lesson["cards"]) or "pass"], now=NOW)
        return self.ask("finish_lesson") if lesson["stage"] == "rest" else self.move_on()

    def played(self, level="normal"):
        return self.ask("records")["tables"]["4"][level]["played"]
