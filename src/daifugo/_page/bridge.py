"""JSON in, JSON out: no Python object ever crosses to JavaScript."""

from __future__ import annotations

import json

from .._values.errors import CodedError
from .commands import ALL_OR_NOTHING, COMMANDS
from .commands.request import Question, Request
from .commands.session import Session
from .documents.fields import dumps

_session = Session()


def handle(request: str, session: Session = _session) -> str:
    """Run a `command` with its `args`. The message's other fields are those of a `Request`.

    The reply holds the `result` and the documents to `store`, a `question` to answer first, or a
    `refusal` with its code. Any other exception is a bug, and reaches the page as one.
    """
    message = json.loads(request)
    command, args = message.pop("command"), message.pop("args")
    session.request = Request(**message)
    try:
        result = COMMANDS[command](session, **args)
    except Question as question:
        return dumps({"question": {"name": question.name, "lines": question.lines}})
    except CodedError as error:
        return dumps({"refusal": {"code": error.reason, "details": error.details}})
    store = session.take_changes()
    return dumps({"result": result, "store": store, "all_or_nothing": command in ALL_OR_NOTHING})
