"""The records."""

from __future__ import annotations

from ..documents.fields import Data
from ..documents.records import Records
from ..frames.figures import summarize
from ..frames.phrase import say
from .session import Session


def records(session: Session) -> Data:
    return summarize(session.records)


def reset_records(session: Session) -> Data:
    session.request.confirm("reset", say("confirm.reset.text"))
    session.records = Records()
    session.changed.add("records")
    return summarize(session.records)
