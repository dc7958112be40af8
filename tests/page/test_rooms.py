"""Which room a table stands in."""

import re

from builder.project import WEB
from daifugo._page.features.journey.tables import TABLES
from daifugo._page.table.table import PLAIN_ROOM
from tests.page.tab import Tab


def test_every_room_has_a_row_and_pictures_that_need_no_font():
    rows = (WEB / "table/rooms.css").read_text("utf-8")
    assert re.findall(r'data-room="(\w+)"', rows) == [PLAIN_ROOM, *TABLES]
    pictures = list((WEB / "art/rooms").iterdir())
    assert {path.name for path in pictures} == set(re.findall(r"[\w-]+\.svg", rows))
    assert not any("<text" in path.read_text("utf-8") for path in pictures)


def test_a_match_keeps_its_room_in_its_replay_and_its_retry():
    tab = Tab()
    assert tab.frame["table"]["room"] == PLAIN_ROOM
    tab.ask("start_table", table="alley")
    assert tab.frame["table"]["room"] == "alley"
    tab.finish()
    moves = tab.match.rounds[0]
    index = next(at for at in range(len(moves.moves)) if moves.rewound(at).turn == 0)
    for source in ({}, {"id": tab.history()[0]["id"]}):
        assert tab.ask("study", source=source)["table"]["room"] == "alley"
    tab.ask("start_retry", start={"round": 0, "index": index})
    assert (tab.frame["activity"]["kind"], tab.frame["table"]["room"]) == ("retry", "alley")
