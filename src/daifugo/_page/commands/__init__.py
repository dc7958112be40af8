"""Every command that the page can send. Each takes the tab's `Session`, then its arguments."""

from __future__ import annotations

from collections.abc import Callable

from . import (
    activities,
    backup,
    gathering,
    journey,
    match,
    menu,
    play,
    puzzles,
    records,
    rules,
    sharing,
    study,
    waiting,
)

COMMANDS: dict[str, Callable[..., object]] = {
    "open": match.resume,
    "menu": menu.menu,
    "show": play.show,
    "start": match.start,
    "start_daily": match.start_daily,
    "start_challenge": match.start_challenge,
    "change_level": match.change_level,
    "take_up": waiting.take_up,
    "give_up": waiting.give_up,
    "calendar": records.calendar,
    "next_round": match.next_round,
    "play": play.play,
    "advance": play.advance,
    "explain": play.explain,
    "hint": play.hint,
    "log": play.log,
    "start_lesson": activities.start_lesson,
    "finish_lesson": activities.finish_lesson,
    "start_retry": activities.start_retry,
    "leave": activities.leave,
    "puzzles": puzzles.puzzles,
    "find_missed": puzzles.find_missed,
    "start_puzzle": puzzles.start_puzzle,
    "journey": journey.journey,
    "start_table": journey.start_table,
    "rivals": journey.rivals,
    "start_own_table": journey.start_own_table,
    "rematch": journey.rematch,
    "records": records.records,
    "reset_records": records.reset_records,
    "export_backup": backup.export_backup,
    "import_backup": backup.import_backup,
    "draft": rules.draft,
    "rule_sets": rules.rule_sets,
    "save_rule_set": rules.save_rule_set,
    "rename_rule_set": rules.rename_rule_set,
    "delete_rule_set": rules.delete_rule_set,
    "link_to_rules": sharing.link_to_rules,
    "share": sharing.share,
    "friends": sharing.friends,
    "open_link": sharing.open_link,
    "open_table": gathering.open_table,
    "invite": gathering.invite,
    "scan": gathering.scan,
    "join_table": gathering.join_table,
    "relay": gathering.relay,
    "leave_table": gathering.leave_table,
    "study": study.study,
    "replay": study.replay,
    "continue_review": study.continue_review,
    "grade_records": study.grade_records,
    "report": study.report,
    "find_habit": study.find_habit,
}
OF_ANY_SEAT = {"show", "play", "advance", "explain", "hint", "log", "next_round"}
"""The rest read or change the store, and are only for the first person here."""
ON_OWN_TABLE = {"hint", "import_backup"} | {
    name for name, each in COMMANDS.items() if each.__annotations__["return"] == "protocol.Frames"
}
"""These would change the person's own table, which waits while they sit with friends."""
ALL_OR_NOTHING = {"import_backup", "save_rule_set", "rename_rule_set", "delete_rule_set"}
"""If the page cannot store all that one of these has changed, it stores none, and opens again."""
