"""The page's part of the protocol, for tests that need no browser."""

import json

from daifugo._page import handle
from daifugo._page.core.session import Session
from daifugo._page.features.match import Matches
from daifugo._page.table.stage import Stage
from tests.page.saves import NOW, settings_of


def said(lines):
    return {line["code"]: line["params"] for line in lines}


class Refused(Exception):
    """Its one argument is the refusal's code."""


class Tab:
    """It says yes to every question, and keeps the last command's in `asked`."""

    def __init__(self, stored=None, settings=None, entropy="ab"):
        self.session, self.stored = Session(), dict(stored or {})
        self.settings = settings or settings_of()
        self.frames, self.unreadable = [], {}
        self.opened = self.ask("resume", stored=self.stored, entropy=entropy)

    def ask(self, command, *, now=NOW, entropy="1", settings=None, agrees=True, **args):
        """A move that clears the table has a second frame, which is fetched too."""
        context = {
            "now": now,
            "entropy": entropy,
            "settings": json.dumps(settings or self.settings),
        }
        self.asked = {}
        while True:
            answers = dict.fromkeys(self.asked, agrees)
            request = {"command": command, "args": args, "answers": answers} | context
            reply = json.loads(handle(json.dumps(request), self.session))
            if not (question := reply.get("question")):
                break
            self.asked[question["name"]] = said(question["lines"])
        if "refusal" in reply:
            raise Refused(reply["refusal"]["code"])
        if "settings" in reply["store"]:
            self.settings = json.loads(reply["store"]["settings"])
        self.stored |= reply["store"]
        self.written, self.notice = list(reply["store"]), reply["notice"]
        self.unreadable |= reply["unreadable"]
        if frame := (reply["result"] or {}).get("frame"):
            self.frames = [frame]
            while not self.session[Stage].schedule.is_settled:
                request = {"command": "advance", "args": {}, "answers": {}} | context
                sequel = json.loads(handle(json.dumps(request), self.session))
                self.frames.append(sequel["result"]["frame"])
                self.stored |= sequel["store"]
        return reply["result"]

    def do_chores(self):
        """As the page does between commands. Call it while the table waits for the person."""
        while self.session.chores:
            self.ask("work")
        return self

    @property
    def frame(self):
        return self.frames[-1]

    @property
    def save(self):
        return self.session[Matches].save

    @property
    def match(self):
        return self.save.match

    @property
    def target(self):
        """The score to beat, as the tab on the felt has it."""
        occasion = said(self.frame["activity"]["occasion"])
        told = occasion.get("friends.target_of") or occasion.get("friends.target")
        return told and {"name": told.get("who", ""), "total": told["n"]}

    def menu(self, now=NOW):
        return self.ask("menu", now=now)["items"]

    def daily(self, now=NOW):
        """What the menu says of the day's match, such as "playing"."""
        return self.menu(now)[0]["about"][0]["code"].removeprefix("menu.daily.")

    def streak(self, now=NOW):
        """As the menu's badge has it, which begins at two days."""
        badge = self.menu(now)[0]["badge"]
        return badge["params"]["n"] if badge else 0

    def waiting(self):
        return [save.id for save in self.session[Matches].waiting]

    def open_link(self, fragment, **context):
        return self.ask("open_link", text=f"#{fragment}", **context)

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
        lesson = self.frame["activity"]
        if lesson["stage"] == "task":
            return self.ask("play", moves=[" ".join(lesson["cards"]) or "pass"], now=NOW)
        return self.ask("finish_lesson") if lesson["stage"] == "rest" else self.move_on()

    def export(self, **context):
        return self.ask("export_backup", **context)["text"]

    def take(self, text, **context):
        """Import a backup. Gives the number in each sentence of the report, by its short code."""
        lines = said(self.ask("import_backup", text=text, **context)["lines"])
        return {code.removeprefix("import."): params.get("n") for code, params in lines.items()}

    def named(self, name):
        self.settings = self.settings | {"name": name}
        return self

    def to_turn(self):
        while self.frame["phase"] != "your-turn":
            self.move_on()
        return self

    def part(self, kind):
        """What a feature has added to the sheet."""
        parts = self.frame["activity"]["sheet"]["parts"]
        return next(part for part in parts if part["kind"] == kind)

    def history(self):
        return self.ask("records")["history"]

    def record_against(self, character):
        rival = next(it for it in self.ask("rivals")["rivals"] if it["character"] == character)
        return rival["wins"], rival["losses"]

    def played(self, level="normal"):
        return self.ask("records")["tables"]["4"][level]["played"]
