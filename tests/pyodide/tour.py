"""Uses every command of the page at every level, and prints all that happens.

It runs in CPython and, on the page's trimmed standard library, in Pyodide.
"""

import json
import zlib

from daifugo import Rules, cpu
from tests.gathering.party import Party
from tests.page.saves import NOW, settings_of
from tests.page.tab import Refused, Tab


def show(label, value):
    # Python 3.12 changed how floats are summed, so their last digits may differ.
    rounded = json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 6))
    print(label, zlib.crc32(json.dumps(rounded).encode()))


def attempt(tab, command, **args):
    try:
        show(command, tab.ask(command, **args))
    except Refused as refusal:
        print(command, "refused:", refusal)


def play(level, preset):
    rules = Rules.preset(preset).replace(rounds_per_set=2, sets=1)
    tab = Tab(settings=settings_of(rules, level=level), entropy=f"{len(level + preset):x}")
    while tab.frame["phase"] != "match-over":
        show("frames", tab.move_on())
        if tab.frame["phase"] == "your-turn" and level == "master":
            attempt(tab, "hint")
            attempt(tab, "explain", cards=tab.frame["table"]["hand"][:2])
    print(level, preset, tab.save.match.to_json())
    return tab


def look_back(tab):
    attempt(tab, "log", moves=9)
    attempt(tab, "records")
    attempt(tab, "career")
    attempt(tab, "catalogue")
    attempt(tab, "menu", now=NOW)
    attempt(tab, "draft", rules={"sets": 2}, seats=5, preset="federation")
    rule_sets = [{"name": "部室", "rules": {"seats": 3}}, {"name": "", "rules": {}}]
    attempt(tab, "save_rule_set", name=" か\u3099\n ", rules={"seats": 3})
    attempt(tab, "rename_rule_set", old="が", name="家")
    attempt(tab, "rule_sets", current={"seats": 3})
    attempt(tab, "delete_rule_set", name="家")
    shared = tab.named("はな🀄\u202e").ask("share")
    show("share", shared["people"])
    for source in ({}, {"file": "\ufeff" + shared["file"]}, {"fragment": shared["replay"]}):
        attempt(tab, "study", source=source)
    attempt(tab, "link_to_replay")
    attempt(tab, "replay", round=1, step=7, reveal=True)
    show("review", report := tab.review(1))
    attempt(tab, "grade_records")
    attempt(tab, "find_habit")
    start = {"round": 1, "index": report["decisions"][(report["lessons"] or [0])[0]]["index"]}
    attempt(tab, "start_retry", start=start, mode="answer")
    show("answer", tab.finish_round())
    attempt(tab, "play_on")
    show("retry", tab.finish_round())
    attempt(tab, "leave")

    backup = tab.ask("export_backup", settings=settings_of(rule_sets=rule_sets))["text"]
    attempt(tab, "reset_records")
    for text in (backup, backup[:-5], "[" * 5000, "9" * 4000, "\0" + backup, "\ud800"):
        attempt(tab, "import_backup", text=text, now=NOW)
    rules = tab.ask("link_to_rules", rules={"jack_back": True})["fragment"]
    for fragment in (rules, rules[:-4], shared["challenge"], shared["replay"], "daily", ""):
        attempt(tab, "open_link", text=f"#{fragment}", now=NOW)
    attempt(tab, "start_challenge", fragment=shared["challenge"], entropy="1", now=NOW)
    attempt(tab, "friends")
    attempt(tab, "start_daily", settings=settings_of(), entropy="2", now=NOW)
    attempt(tab, "change_level", level="easy")
    show("daily", tab.do_chores().finish().frame)
    attempt(tab, "calendar", now=NOW)
    attempt(tab, "take_up", match_id=tab.waiting()[-1])
    attempt(tab, "give_up", match_id="none")
    attempt(tab, "show")
    attempt(tab, "start", settings=settings_of(), entropy="3")
    attempt(tab, "play", moves=["♠３ ジョーカー ２"], now=NOW)


def learn(tab):
    attempt(tab, "start_lesson")
    while tab.frame["activity"]["step"] != "exchange":
        show("lesson", tab.follow_lesson())
    attempt(tab, "leave")


def solve(tab):
    attempt(tab, "puzzles")
    attempt(tab.do_chores(), "missed_puzzles")
    for key, shows_answer in (("299", False), ("240", True)):
        attempt(tab, "start_puzzle", key=key, shows_answer=shows_answer)
        attempt(tab, "hint")
        show("puzzle", tab.finish_round())
    attempt(tab, "leave")


def travel(tab):
    attempt(tab, "start_table", table="alley", entropy="4")
    show("table", tab.finish().frame)
    attempt(tab, "journey")
    attempt(tab, "feats")
    levels = {"mouse": "normal", "calico": "hard"}
    attempt(tab, "start_own_table", levels=levels, rules={"rounds_per_set": 1}, entropy="5")
    show("own table", tab.finish().frame)
    attempt(tab, "rivals")
    attempt(tab, "same_rivals", entropy="6")


def gather(_):
    party = Party(rules=Rules.preset("party").replace(rounds_per_set=2, sets=1)).begin()
    guest = party.turn_of(party.guests[0]).guests[0]
    attempt(guest, "explain", cards=guest.hand[:2])
    attempt(guest, "log", moves=9)
    party.reload(party.host)
    for each in party.guests:
        party.seat(each)
    party.finish()
    attempt(guest, "study", source={"id": guest.ask("records")["history"][0]["id"]})
    party.host.leave()
    attempt(guest, "forget_table")
    show("gathering", [guest.happened, guest.troubles, party.host.stored["gathering"]])


def main():
    for level in cpu.LEVELS:
        for preset in ("standard", "federation", "party"):
            tab = play(level, preset)
    learn(tab)
    solve(tab)
    look_back(tab)
    travel(tab)
    gather(tab)


if __name__ == "__main__":
    main()
