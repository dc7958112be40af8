"""What 達人 scores in the person's seat, on the same deals and against the same CPUs."""

from __future__ import annotations

from ...table.turns import cpus_moves
from ..match import Save

_MOVES_AT_A_TIME = 3


class Par:
    """Worked out between the person's taps, so that it is known long before the end."""

    def __init__(self) -> None:
        self._of: tuple[str, str] | None = None

    def aim_at(self, save: Save) -> None:
        if self._of != (save.id, save.level):
            self._of, self._save, self._match = (save.id, save.level), save, save.unplayed()

    def work(self) -> bool:
        """Returns whether more is left."""
        match, save = self._match, self._save
        for _ in range(_MOVES_AT_A_TIME):
            if match.is_over:
                return False
            round_ = match.next_round() if match.round.is_over else match.round
            for move in cpus_moves(
                round_, save.seats[round_.turn].level or "master", save.cpu_seed
            ):
                round_.play(move)
        return True

    def of(self, save: Save) -> int:
        self.aim_at(save)
        while self.work():
            pass
        return self._match.scores[save.owner]
