"""JSON in, JSON out: no Python object ever crosses to JavaScript."""

from __future__ import annotations

import json

from .._values.errors import CodedError
from .commands import COMMANDS
from .commands.session import Session
from .documents.fields import dumps

_session = Session()


def handle(request: str, session: Session = _session) -> str:
    """Run `{"command": name, "args": {...}}`.

    The reply holds the `result` and the documents to `store`, or a `refusal` with its code.
    Any other exception is a bug, and reaches the page as one.
    """
    message = json.loads(request)
    try:
        result = COMMANDS[message["command"]](session, **message["args"])
    except CodedError as error:
        return dumps({"refusal": {"code": error.reason, "details": error.details}})
    return dumps({"result": result, "store": session.take_changes()})
