"""What other features may hear of a match, and add to it."""

from __future__ import annotations

from ...core.protocol import Phrase
from ...core.registry import Hook
from ...core.session import Session
from . import protocol
from .save import Save

OPENED = Hook[[Session, bool], None]()
"""Storage has been read. True if it held no match."""
TAKEN_UP = Hook[[Session, Save], None]()
"""A match is about to come to the table, new or from where it was left."""
ROUND_ENDED = Hook[[Session, Save], None]()
MATCH_ENDED = Hook[[Session, Save], None]()
"""After its last round has."""
OCCASION = Hook[[Session, Save], list[Phrase]]()
"""What the match is played for, such as a score to beat."""
TAB = Hook[[Session, Save], list[protocol.Exit]]()
"""Where a tap on the occasion's tab leads. The first is taken."""
OFFERS = Hook[[Session, Save], list[protocol.Exit]]()
"""Buttons beside the hand."""
SHEET = Hook[[Session, Save, protocol.Sheet], None]()
"""The sheet that ends a round, to add to."""
