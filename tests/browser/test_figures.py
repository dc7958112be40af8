"""The figures in the seats, and their bubbles."""

from playwright.sync_api import expect

from builder.project import WEB
from daifugo import Rules
from tests.page.saves import dealt, played_until

SIZES = [(390, 664), (320, 568), (802, 293), (1280, 800)]
SEATS = """(seats) => seats.map((seat) => ({
  width: seat.querySelector(".avatar").offsetWidth,
  held: seat.querySelectorAll(".fan .back").length,
}))"""
# What a long line would hide, from each seat in turn.
HIDDEN = """async (line) => {
  const { clearSpeech, showBubble } = await import("./source/table/scenes/bubbles.js");
  const all = (selector) => [...document.querySelectorAll(selector)];
  return all("#game .seat").flatMap(({ dataset: { seat } }) => {
    clearSpeech();
    showBubble(Number(seat), "speech", line, 1000);
    const a = document.querySelector(".bubble").getBoundingClientRect();
    const hidden = all("#game :is(button, .count, .card)").filter((node) => {
      const b = node.getBoundingClientRect();
      return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    });
    const isOutside = a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight;
    return isOutside ? ["outside"] : hidden.map((node) => [seat, node.id || node.classList.value]);
  });
}"""
LISTEN = """
new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes])) {
    if (node.matches?.(".bubble")) window.hear?.(node.textContent);
  }
}).observe(document, { childList: true, subtree: true });
"""


def serve_source(route):
    route.fulfill(path=WEB / route.request.url.split("/source/")[1])


def test_rivals_are_large_hold_their_cards_and_speak_without_hiding_anything(visit):
    def is_under_way(match):
        return match.round.turn == 0 and len(match.round.moves) > 8 and match.round.view(0).table

    player = visit()
    player.page.route("**/source/**", serve_source)
    for seats, least in ((4, 80), (6, 60)):
        match = played_until(is_under_way, rules=Rules(seats=seats))
        player.page.set_viewport_size({"width": 390, "height": 664})
        rivals = player.put(match, name=f"of {seats}")("#table [data-seat]").evaluate_all(SEATS)
        assert [each["held"] for each in rivals] == list(match.round.view(0).counts[1:])
        assert min(each["width"] for each in rivals) >= least
        for width, height in SIZES:
            player.page.set_viewport_size({"width": width, "height": height})
            for line in ("控えさせて頂きます", "In rags, still a tiger"):
                assert player.settle().page.evaluate(HIDDEN, line) == [], (seats, width, line)


def test_no_line_comes_twice_even_after_a_reload(visit):
    heard = []
    player = visit(script=LISTEN)
    player.page.expose_function("hear", lambda line: heard.append(line))
    for _ in range(4):
        player.put(dealt("D3 JK")).play("JK")
        expect(player(".bubble")).to_have_count(1)
        player.wait_for_cpus()
    assert len(heard) == len(set(heard)) >= 4
