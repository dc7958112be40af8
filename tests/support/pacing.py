"""A whole match as the page is sent it, with `normal` in the person's seat and no tap to skip."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator

from daifugo import cpu
from daifugo._page import handle
from daifugo._page.core.session import Session
from daifugo._page.core.settings import SETTINGS
from daifugo._page.table.protocol import Shown
from daifugo._page.table.seats import PLAIN_SEAT
from daifugo._page.table.stage import Stage


def shown_in(
    seed: int,
    save: str | None = None,
    between: Callable[[Session], object] | None = None,
    **settings: object,
) -> Iterator[Shown]:
    """Of a stored match, or else of one under the default rules. `between` follows each frame."""
    session, player = Session(), cpu.create("normal")
    stored = json.dumps(SETTINGS.wrap(**{"level": "normal"} | settings))
    context = {"now": 0, "entropy": f"{seed:032x}", "settings": stored, "answers": {}}
    request: dict[str, object] = {"command": "resume", "args": {"stored": {"match": save}}}
    while True:
        shown: Shown = json.loads(handle(json.dumps(request | context), session))["result"]
        yield shown
        if between:
            between(session)
        if shown["goes_on"]:
            request = {"command": "advance", "args": {}}
        elif shown["frame"]["phase"] == "your-turn":
            move = player.choose(session[Stage].activity.round.view(PLAIN_SEAT))
            request = {"command": "play", "args": {"moves": [str(move)]}}
        elif shown["frame"]["phase"] == "round-over":
            request = {"command": "next_round", "args": {}}
        else:
            return
