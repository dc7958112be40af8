"""People at one table, each in a browser profile of their own, on real data channels."""

import json
import re

from playwright.sync_api import expect

from daifugo import Match, Rules, cpu
from tests.page.saves import dealt, settings_of

SHORT = Rules(rounds_per_set=1)
OWN_MATCH = dealt("D3 S8")
PICTURE = 480


def arrive(visit, name, **options):
    """The phones keep time with each other, so their clocks run."""
    settings = settings_of(SHORT, name=name, speed="fast", level="easy")
    player = visit(OWN_MATCH, stored={"settings": settings}, **options)
    player.page.clock.resume()
    return player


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
