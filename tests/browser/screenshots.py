"""Take the README's pictures: python -m tests.browser.screenshots"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from builder.project import ROOT
from builder.site import build_site
from daifugo import cpu, review
from tests.browser.visits import DESKTOP, Visits
from tests.page.saves import NOW, days_played, played_until, settings_of, with_mistakes
from tests.page.tab import Tab
from tests.support.host import Host, launch_chromium

IMAGES = ROOT / "docs" / "images"
GAP = 32
TIPS_SEEN = {"firsts": ["hint", "rule:revolution"]}


def can_answer_a_pair(match):
    view = match.round.view(0)
    is_rich_hand = len(view.hand) > 11 and view.hand[-1].rank is None
    is_pair = view.table is not None and len(view.table.cards) == 2
    return len(match.rounds) > 1 and is_rich_hand and is_pair and len(view.legal_moves()) > 2


def is_revolt_advised(match):
    view = match.round.view(0)
    has_four = any(move.kind == "set" and len(move.cards) == 4 for move in view.legal_moves())
    advice = has_four and len(view.hand) > 11 and review.advise(view).move
    return advice and advice.kind == "set" and len(advice.cards) == 4 and not view.revolution


def a_day_won():
    """A week of the day's matches, and today's as `hard` plays it."""
    tab = Tab({"records": days_played(*range(1, 7))})
    tab.ask("start_daily", settings=settings_of(), entropy="0", now=NOW)
    player = cpu.create("hard")
    while tab.frame["phase"] != "match-over":
        if tab.frame["phase"] == "your-turn":
            tab.ask("play", moves=[str(player.choose(tab.match.round.view(0)))], now=NOW)
        else:
            tab.move_on()
    return tab.stored


def picture(player, pause=800):
    player.settle().page.mouse.move(0, 0)
    player.page.wait_for_timeout(pause)
    return Image.open(io.BytesIO(player.page.screenshot()))


def phones(visit, locale):
    options = {"locale": locale, "device_scale_factor": 1.5, "reduced_motion": "no-preference"}
    player = visit(played_until(can_answer_a_pair), stored=TIPS_SEEN, **options)
    player.hint()
    yield picture(player)

    player.put(played_until(is_revolt_advised)).hint()
    player.tap("#play")
    hold = "() => document.getAnimations().forEach((a) => { a.pause(); a.currentTime = 900; })"
    player.settle().page.evaluate(hold)
    yield picture(player)

    player.put(with_mistakes()).tap("#review")
    player("#question").wait_for()
    yield picture(player)

    yield picture(visit(stored=a_day_won(), **options), pause=2500)


def side_by_side(pictures):
    width, height = pictures[0].size
    sheet = Image.new("RGBA", (len(pictures) * (width + GAP) - GAP, height))
    for index, each in enumerate(pictures):
        sheet.paste(each, (index * (width + GAP), 0))
    return sheet


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        visit = Visits(launch_chromium(playwright), Host(build_site(Path(scratch, "site"))))
        for locale in ("ja", "en"):
            side_by_side(list(phones(visit, locale))).save(
                IMAGES / f"phone-{locale}.webp", quality=88
            )
        player = visit(played_until(can_answer_a_pair), stored=TIPS_SEEN, viewport=DESKTOP)
        player.hint()
        picture(player).save(IMAGES / "desktop.webp", quality=88)


if __name__ == "__main__":
    main()
