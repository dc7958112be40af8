"""Last cards and a 都落ち that threatens, held to what every seat can see."""

from collections import Counter

from daifugo import Match, Rules, cpu
from daifugo._page.table.pictures import make_moves, pictures_after
from tests.page.saves import viewpoint_of


def moves_of(rules):
    """Each move of a match: the view before and after it, and its first picture."""
    match, player = Match(rules, seed=2), cpu.create("normal")
    while not match.is_over:
        game = match.next_round() if match.round.is_over else match.round
        before = game.view(0)
        played = make_moves(game, [player.choose(game.view(game.turn))])
        if not game.is_over:
            yield before, game.view(0), pictures_after(played, game, viewpoint_of(match))[0]


def test_a_seat_is_marked_while_it_is_close_and_announced_when_it_sheds():
    told = Counter()
    for before, after, picture in moves_of(Rules()):
        seats, left = picture["table"]["seats"], after.counts[before.turn]
        assert [seat["is_close"] for seat in seats] == [count in (1, 2) for count in after.counts]
        assert not any(seat["is_threatened"] for seat in seats)
        code = {1: "alert.last_card", 2: before.turn and "alert.few_cards"}.get(left)
        due = [(code, before.turn)] if code and left < before.counts[before.turn] else []
        assert [(each["code"], each["params"]["seat"]) for each in picture["alerts"]] == due
        told.update((code, seat == 0) for code, seat in due)
    assert len(told) == 3


def test_a_fall_hangs_over_the_tycoon_while_another_seat_is_close():
    warnings = 0
    for _, after, picture in moves_of(Rules(downfall=True)):
        champion, seats = after.champion, picture["table"]["seats"]
        others = [count for seat, count in enumerate(after.counts) if seat != champion]
        is_due = champion is not None and not any(p is not None for p in after.places)
        due = [champion] if is_due and min(others) <= 2 else []
        assert [number for number, seat in enumerate(seats) if seat["is_threatened"]] == due
        warned = [a["params"]["seat"] for a in picture["alerts"] if a["code"] == "alert.threat"]
        assert warned in ([], due)
        warnings += len(warned)
    assert warnings
