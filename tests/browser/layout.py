"""What is wrong with the first screen's layout, at every size."""

UPRIGHT = [(320, 568), (375, 553), (360, 640), (390, 664), (768, 1024)]
WIDE = [(568, 320), (667, 331), (802, 293), (932, 430), (1024, 700), (1280, 800), (1440, 900)]
LONGEST_NAME = "あいうえおかきくけこさし"

RENAME = """(name) => {
  for (const node of document.querySelectorAll("#table .identity > b, #table .owner")) {
    node.textContent = name;
  }
}"""
FAULTS = """() => {
  const faults = [];
  const name = (node) => node.id || node.className.baseVal || node.className || node.textContent;
  const isClipped = (node) =>
    node && (getComputedStyle(node).clipPath === "inset(50%)" || isClipped(node.parentElement));
  const hasSheet = Boolean(document.querySelector(".sheet:not([hidden])"));
  const isUnderSheet = (node) => hasSheet && !node.closest(".sheet, header, #notices, #announcer");
  const all = (selector) =>
    [...document.querySelectorAll(`#game :is(${selector})`)].filter(
      (node) => node.checkVisibility({ visibilityProperty: true }) && !isClipped(node),
    ).filter((node) => !isUnderSheet(node));

  // A target for the finger may be larger than what is drawn.
  const drawn = (node) => {
    const isSmaller = node.matches(".mark, .icon-button, #rules-in-force");
    const face = isSmaller ? node.firstChild : node;
    const { left, right, top, bottom } = face.getBoundingClientRect();
    const rim = node.matches(".pill") ? node.clientTop : 0;
    return { left, right, top: top + rim, bottom: bottom - rim };
  };
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;

  const toBeat = '.meld[data-depth="0"] .cards';
  const needed = all(`.rivals .count, ${toBeat}, #announcer > span, button:not(#hand *), #hand`);
  const others = all(`.rivals .plaque, .seat-status > *, [data-notice], .practice-panel, .turn-call,
    #occasion, #exchange, #me, #ranks, .bubble, #game:not(.has-panel) .round`);
  for (const node of needed) {
    const box = drawn(node);
    const room = Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom);
    if (room < -1) faults.push(`off the screen: ${name(node)}`);
    for (const other of [...needed, ...others]) {
      const isRelated = node.contains(other) || other.contains(node);
      if (!isRelated && overlap(box, drawn(other))) faults.push(`${name(other)} on ${name(node)}`);
    }
  }
  for (const node of all("#announcer, #prompt, .practice-panel")) {
    if (node.scrollHeight > node.clientHeight + 3) faults.push(`cut short: ${name(node)}`);
  }
  if (document.querySelector("#game").offsetHeight > innerHeight) faults.push("too tall");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("too wide");

  for (const card of all("#hand button")) {
    const { x, y, width, height } = card.getBoundingClientRect();
    const reach = Array.from({ length: 41 }, (_, step) => x + width / 2 + step - 20);
    const own = reach.filter((at) => document.elementFromPoint(at, y + height / 2) === card);
    if (own.length < 23 || parseFloat(getComputedStyle(card).width) < 23.95) {
      faults.push(`${own.length} px to touch: ${card.dataset.card}`);
    }
  }
  const least = all("#ranks").length ? 30 : 40;
  for (const card of all(`${toBeat} .card`)) {
    const width = parseFloat(getComputedStyle(card).width);
    if (width < least) faults.push(`the card to beat is ${width} px wide`);
  }
  const titles = all(".seat :is(.title, .placed)").map((node) => node.textContent);
  const tycoons = titles.filter((title) => /^(大富豪|Tycoon)$/.test(title));
  if (tycoons.length > 1) faults.push("two 大富豪");
  return [...new Set(faults)];
}"""


def faults_of(player, screens=UPRIGHT + WIDE):
    """By screen. Every rival takes the longest name that a guest can have."""
    found, page, own = {}, player.settle().page, player.page.viewport_size
    page.evaluate(RENAME, LONGEST_NAME)
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("() => dispatchEvent(new Event('resize'))")
        if faults := page.evaluate(FAULTS):
            found[f"{width}×{height}"] = faults
    page.set_viewport_size(own)
    return found
