"""The rooms, as they are fetched and painted."""

import io
import re

from PIL import Image, ImageStat
from playwright.sync_api import expect

from daifugo._page.core.settings import CHOICES
from daifugo._page.features.journey.tables import TABLES
from daifugo._page.table.table import PLAIN_ROOM
from tests.page.saves import journey_of

GOLD = (0xE8, 0xC4, 0x6C)
"""The darker of the two colours of text."""
FURNISH = """async ([room, cloth, isRed]) => {
  const felt = document.querySelector("#table");
  document.documentElement.dataset.cloth = cloth;
  felt.dataset.room = room;
  felt.classList.toggle("revolution", isRed);
  const parts = [...felt.querySelectorAll(".room, .tabletop")];
  document.querySelector("#game").style.visibility = "hidden";
  for (const part of parts) part.style.visibility = "visible";
  const images = parts.map((part) => getComputedStyle(part).backgroundImage).join();
  const load = ([, src]) => Object.assign(new Image(), { src }).decode();
  await Promise.all([...images.matchAll(/url\\("(.+?)"\\)/g)].map(load));
  return parts[0].getBoundingClientRect().bottom;
}"""


def luminance(colour):
    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def painted(player, room, cloth="green", in_revolution=False):
    """The bare room and the bare table, in patches the size of a letter."""
    edge = player.page.evaluate(FURNISH, [room, cloth, in_revolution])
    screen = Image.open(io.BytesIO(player.page.screenshot())).convert("RGB")
    width, height = screen.size
    boxes = (0, 80, width, int(edge)), (0, int(edge) + 12, width, height)
    return [screen.crop(box).reduce(12) for box in boxes]


def contrast_on(top):
    lightest = max(luminance(colour) for _, colour in top.getcolors(top.width * top.height))
    return (luminance(GOLD) + 0.05) / (lightest + 0.05)


def is_red(part):
    red, green, blue = ImageStat.Stat(part).mean
    return red > 1.5 * max(green, blue)


def test_only_the_room_in_use_is_fetched_and_each_keeps_text_readable_and_turns_red(visit):
    def fetched():
        names = (re.search(r"/(\w+)[\w-]*\.svg$", url) for url in visit.urls)
        return {name[1] for name in names if name} & {PLAIN_ROOM, *TABLES}

    player = visit(stored={"journey": journey_of(2)})
    player.menu("journey")
    assert fetched() == {PLAIN_ROOM}
    player.tap("#journey-onward")
    player.tap("#sit")
    expect(player("#table")).to_have_attribute("data-room", "stall")
    player.wait_for_cpus()
    visit.urls.clear()
    player.reload()
    expect(player("#table")).to_have_attribute("data-room", "stall")
    assert fetched() == {"stall"}

    for room in (PLAIN_ROOM, *TABLES):
        assert contrast_on(painted(player, room)[1]) >= 4.5, room
        wall, top = painted(player, room, in_revolution=True)
        assert contrast_on(top) >= 4.5, room
        assert is_red(wall), room
        assert is_red(top), room

    for room in (PLAIN_ROOM, "mansion"):
        tops = [painted(player, room, cloth)[1] for cloth in CHOICES["cloth"]]
        assert len({top.tobytes() for top in tops}) == len(tops)
        assert min(map(contrast_on, tops)) >= 4.5
    for cloth in CHOICES["cloth"]:
        assert is_red(painted(player, PLAIN_ROOM, cloth, in_revolution=True)[1]), cloth
