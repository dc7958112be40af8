"""ここから打ち直す."""

import pytest

from daifugo import Rules
from tests.page.saves import NOW, settings_of
from tests.page.tab import Refused, Tab


@pytest.fixture(params=["standard", "party"])
def tab(request):
    """A match against hard CPUs is in the records and under study, and another is in progress."""
    rules = Rules.preset(request.param).replace(rounds_per_set=2)
    tab = Tab(settings=settings_of(rules, level="hard")).finish()
    tab.original = tab.match.rounds[1]
    tab.ask("start", settings=settings_of(level="easy"), entropy="cd")
    tab.ask("study", source={"id": tab.ask("records")["history"][0]["id"]})
    return tab


def own_moves(round_):
    return [index for index in range(len(round_.moves)) if round_.rewound(index).turn == 0]


def test_the_same_moves_meet_the_same_cpus_and_nothing_is_stored(tab):
    stored, index = dict(tab.stored), own_moves(tab.original)[0]
    tab.ask("start_retry", round=1, number=1, index=index)
    assert tab.frame["table"]["hand"] == list(map(str, tab.original.rewound(index).hand(0)))
    assert tab.ask("hint")["moves"] is not None
    frame = tab.finish_round()
    assert tab.session.activity.round.moves == tab.original.moves
    assert frame["activity"]["now"] == frame["activity"]["before"]
    assert frame["results"] is None
    tab.ask("leave")
    assert tab.frame["activity"]["kind"] == "match"
    assert tab.stored == stored
    assert not tab.save.hinted


def test_another_way_of_playing_is_compared_with_the_match(tab):
    tab.ask("start_retry", round=1, number=1, index=own_moves(tab.original)[0])
    while tab.frame["phase"] != "round-over":
        assert tab.frame["activity"]["now"] is None
        if tab.frame["options"] and tab.frame["options"]["can_pass"]:
            tab.ask("play", moves=["pass"], now=NOW)
        else:
            tab.move_on()
    practice, retried = tab.frame["activity"], tab.session.activity.round
    assert retried.moves != tab.original.moves
    assert practice["now"]["place"] == retried.standings.index(0)
    assert practice["before"]["place"] == tab.original.standings.index(0)


def test_only_the_persons_own_turns_can_be_retried(tab):
    index = next(index for index in range(99) if index not in own_moves(tab.original))
    with pytest.raises(Refused, match="not_your_turn"):
        tab.ask("start_retry", round=1, number=1, index=index)
    assert tab.ask("show")["frames"][0]["activity"]["kind"] == "match"
