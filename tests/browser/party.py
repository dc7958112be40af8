"""People at one table, each in a browser profile of their own, on real data channels."""

import json
import os
import re
import signal
from contextlib import contextmanager

from playwright.sync_api import expect

from daifugo import Match, Rules, cpu
from tests.page.saves import dealt, settings_of

SHORT = Rules(rounds_per_set=1)
OWN_MATCH = dealt("D3 S8")
PICTURE = 480


def arrive(visit, name, **options):
    """With the browser's own clock. Playwright's would make up for every tick missed in a sleep."""
    settings = settings_of(SHORT, name=name, speed="fast", level="easy")
    return visit(OWN_MATCH, stored={"settings": settings}, has_real_clock=True, **options)


def invitation(host):
    expect(host("#invite")).to_have_value(re.compile("#join="))
    return host("#invite").input_value()


def answer(guest, link):
    guest.page.goto(link)
    guest.tap("#join")
    return guest("#reply").input_value()


def seat(host, guest):
    host("#reply-input").fill(answer(guest, invitation(host)))
    expect(guest("#reply")).to_have_count(0)


@contextmanager
def asleep(player):
    """The page's process is stopped, as a phone stops a page that is out of sight."""
    session = player.page.context.browser.new_browser_cdp_session()

    def renderers():
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {each["id"]: each["cpuTime"] for each in processes if each["type"] == "renderer"}

    # Nothing names a page's process, so it is known by the work that it is given.
    before = renderers()
    player.page.evaluate("() => { for (let n = 0; n < 5e8; n++); }")
    after = renderers()
    process = max(after, key=lambda each: after[each] - before.get(each, 0))
    os.kill(process, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(process, signal.SIGCONT)


def match_at(host):
    """Hidden cards and all."""
    return Match.from_json(json.dumps(host.stored("gathering")["save"]["match"]))


def take_turn(players, host):
    """Whoever's turn it is plays as `normal` would. The list is by seat."""
    for number, player in enumerate(players):
        if player.state == "your-turn":
            move = cpu.create("normal").choose(match_at(host).round.view(number))
            player.select(" ".join(map(str, move.cards)))
            player.tap("#play" if move.cards else "#pass")
            if player.settle()("#readings-dialog").count():
                player("#readings-dialog .option").first.click()
            return
    host.page.wait_for_timeout(50)


def film(path, code=None):
    """A video for Chromium's fake camera, of the QR code on a page or of nothing."""
    light = bytearray(b"\xe0" * PICTURE * PICTURE)
    if code:
        scale = PICTURE // int(code.get_attribute("viewBox").split()[-1])
        for x, y in re.findall(r"M(\d+) (\d+)", code.locator("path").get_attribute("d")):
            for row in range(int(y) * scale, (int(y) + 1) * scale):
                start = row * PICTURE + int(x) * scale
                light[start : start + scale] = b"\x20" * scale
    header = f"YUV4MPEG2 W{PICTURE} H{PICTURE} F10:1 Ip A1:1 C420jpeg\nFRAME\n"
    path.write_bytes(header.encode() + light + b"\x80" * (len(light) // 2))
