"""JSON in, JSON out: no Python object ever crosses to JavaScript."""

from __future__ import annotations

import json

from .._values.errors import CodedError
from .documents import dumps
from .session import Session

_session = Session()


def handle(request: str, session: Session = _session) -> str:
    """Run `{"command": name, "args": {...}}`.

    The reply holds the `result` and the documents to `store`, or a `refusal` with its code.
    Any other exception is a bug, and reaches the page as one.
    """
    message = json.loads(request)
    if message["command"].startswith("_"):
        raise AttributeError(f"{message['command']} is not a command")
    try:
        result = getattr(session, message["command"])(**message["args"])
    except CodedError as error:
        return dumps({"refusal": {"code": error.reason, "details": error.details}})
    return dumps({"result": result, "store": session._take_changes()})
