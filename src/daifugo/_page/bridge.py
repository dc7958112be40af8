"""JSON in, JSON out: no Python object ever crosses to JavaScript."""

from __future__ import annotations

import json

from .._values.errors import CodedError
from .core import protocol
from .core.fields import dumps
from .core.registry import COMMANDS
from .core.request import Question
from .core.session import Session

# Importing a feature registers its commands and its listeners.
from .features import (  # noqa: F401
    career,
    daily,
    feats,
    friends,
    gathering,
    journey,
    lesson,
    match,
    menu,
    options,
    puzzles,
    records,
    rivals,
    rules,
    study,
)

_session = Session()


def handle(request: str, session: Session = _session) -> str:
    """A `protocol.Reply` to a `protocol.Request`. An exception is a bug, and reaches the page."""
    return dumps(_reply(json.loads(request), session))


def _reply(message: protocol.Request, session: Session) -> protocol.Reply:
    session.begin(message)
    run, needs, is_atomic = COMMANDS[message["command"]]
    try:
        for check in needs:
            check(session)
        result = run(session, **message["args"])
    except Question as question:
        return {"question": question.asked}
    except CodedError as error:
        return {"refusal": {"code": error.reason, "details": error.details}}
    return {
        "result": result,
        "store": session.take_changes(),
        "unreadable": session.store.take_unreadable(),
        "is_atomic": is_atomic,
        "has_chores": bool(session.chores),
        "notice": session.notice,
    }
