"""The form that edits the rules."""

from __future__ import annotations

from ..._game.record import read_rules
from ..documents.fields import Data
from ..frames.rules import describe_draft
from .session import Session


def draft(session: Session, rules: Data) -> Data:
    return describe_draft(read_rules(rules))
