"""JSON in, JSON out: no Python object ever crosses to JavaScript."""

from __future__ import annotations

import json

from .._values.errors import CodedError, IllegalMove
from . import protocol
from .commands import ALL_OR_NOTHING, COMMANDS, OF_ANY_SEAT, ON_OWN_TABLE
from .commands.session import Session
from .context import Question, Request
from .documents.fields import dumps
from .seats import first_person, people_at

_session = Session()


def handle(request: str, session: Session = _session) -> str:
    """A `protocol.Reply` to a `protocol.Request`. An exception is a bug, and reaches the page."""
    return dumps(_reply(json.loads(request), session))


def _reply(message: protocol.Request, session: Session) -> protocol.Reply:
    command, seat = message["command"], message.get("seat")
    session.request = Request(
        message.get("now", 0), message.get("entropy", "0"), message.get("answers", {}), seat
    )
    session.notice = None
    session.store.read_settings(message.get("settings"))
    try:
        if seat is not None:
            _check_seat(session, seat, command)
        if command in ON_OWN_TABLE:
            session.check_at_own_table()
        result = COMMANDS[command](session, **message["args"])
    except Question as question:
        return {"question": {"name": question.name, "lines": question.lines}}
    except CodedError as error:
        return {"refusal": {"code": error.reason, "details": error.details}}
    return {
        "result": result,
        "store": session.store.take_changes(),
        "all_or_nothing": command in ALL_OR_NOTHING,
        "notice": session.notice,
    }


def _check_seat(session: Session, seat: int, command: str) -> None:
    """Nobody may look through a CPU's eyes, or reach the store from another seat."""
    seats = session.activity.seats
    if seat not in (people_at(seats) if command in OF_ANY_SEAT else [first_person(seats)]):
        raise IllegalMove("not_your_turn", "that command is not for this seat")
