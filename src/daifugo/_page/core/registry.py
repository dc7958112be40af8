"""How features plug in: the commands that the page can send, and hooks to listen on."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, NamedTuple, ParamSpec, TypeVar

from .session import Session

P = ParamSpec("P")
R = TypeVar("R")
Run = TypeVar("Run", bound=Callable[..., object])
Need = Callable[[Session], None]
"""It raises a `CodedError` if the command cannot run now."""


class Command(NamedTuple):
    run: Callable[..., object]
    """It takes the session, and then the page's arguments."""
    needs: tuple[Need, ...]
    is_atomic: bool


COMMANDS: dict[str, Command] = {}


def command(*needs: Need, is_atomic: bool = False) -> Callable[[Run], Run]:
    """Let the page send this function's name. An atomic one is undone if it cannot be stored."""

    def register(run: Run) -> Run:
        COMMANDS[run.__name__] = Command(run, needs, is_atomic)
        return run

    return register


class Hook(Generic[P, R]):
    """Something that features may hear of, or add to. Each listens after those that it imports."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, R]] = []

    def listen(self, listener: Callable[P, R]) -> Callable[P, R]:
        self._listeners.append(listener)
        return listener

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        return [listener(*args, **kwargs) for listener in self._listeners]


@command()
def work(session: Session) -> None:
    """One short step of the first chore, so that a tap never waits long behind it."""
    if (chore := next(iter(session.chores), None)) and not chore():
        del session.chores[chore]
