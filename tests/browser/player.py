"""A person at the page: taps, and waits by moving Playwright's clock."""

import json
from pathlib import Path
from tempfile import mkdtemp

from playwright.sync_api import expect

from daifugo import Match, cpu
from tests.page.saves import save_of

expect.set_options(timeout=30_000)  # Python takes a while to start on a busy machine.

WATCH_THE_WORKER = """
window.unanswered = new Set();
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.id) unanswered.add(message.id);
  else {
    unanswered.clear();
    this.addEventListener("message", ({ data }) => unanswered.delete(data.id));
  }
  post.call(this, message);
};
"""
SETTLED = """async () => {
  do await new Promise((resolve) => realSetTimeout(resolve, 5));
  while (unanswered.size);
  return document.body.dataset.state;
}"""
BEHIND_THE_MENU = {
    "new_match": ["new_match", '[data-option="plain"]'],
    "rivals": ["new_match", '[data-option="rivals"]'],
    "lesson": ["guide", "#guide-lesson"],
    "link": ["options", "#open-link"],
}


def key(name):
    return f"daifugo:{name}:v1"


class Player:
    def __init__(self, page, folder=None):
        self.page, self.folder = page, folder

    def __call__(self, selector):
        return self.page.locator(selector)

    @property
    def state(self):
        return self("body").get_attribute("data-state")

    @property
    def hand(self):
        return self("#hand button").evaluate_all("(all) => all.map((b) => b.dataset.card)")

    @property
    def selected(self):
        pressed = self('#hand [aria-pressed="true"]')
        return pressed.evaluate_all("(all) => all.map((b) => b.dataset.card)")

    @property
    def match(self):
        """The stored match, hidden cards and all."""
        return Match.from_json(json.dumps(self.stored("match")["match"]))

    def stored(self, name):
        return json.loads(
            self.page.evaluate("(key) => localStorage.getItem(key)", key(name)) or "null"
        )

    def storage(self):
        return self.page.evaluate("() => ({...localStorage})")

    def expect_state(self, state):
        expect(self("body")).to_have_attribute("data-state", state)

    def wait_until_open(self):
        expect(self("#rules")).to_be_enabled()
        return self

    def reload(self):
        self.page.reload()
        return self.wait_until_open()

    def put(self, match, name="rigged"):
        """Swap the stored match for this one, and open it."""
        store = "([key, text]) => localStorage.setItem(key, text)"
        self.page.evaluate(store, [key("match"), save_of(match, name=name)])
        self.page.evaluate("(key) => localStorage.removeItem(key)", key("table"))
        return self.reload()

    def follow(self, fragment):
        self.page.evaluate("(fragment) => { location.hash = fragment; }", fragment)

    def escape(self):
        self.page.keyboard.press("Escape")

    def tap(self, selector):
        self(selector).click()

    def select(self, cards):
        for card in cards.split():
            self(f'#hand [data-card="{card}"][aria-pressed="false"]').first.click()

    def unselect(self):
        for card in self.selected:
            self(f'#hand [data-card="{card}"][aria-pressed="true"]').first.click()

    def play(self, cards):
        self.select(cards)
        self.tap("#play")
        self.settle()

    def hint(self):
        """Whatever it costs."""
        self.tap("#hint")
        if self.settle()("#confirm-yes").count():
            self.tap("#confirm-yes")
        return self.settle()

    def menu(self, item):
        """Open an item of the menu, or what lies a tap behind one."""
        first, *behind = BEHIND_THE_MENU.get(item, [item])
        self.tap("#menu")
        self.tap(f'[data-option="{first}"]')
        for selector in behind:
            self.tap(selector)

    def log(self):
        self.tap("#announcer")

    def records(self, tab):
        self.menu("records")
        self.tap(f'#records-dialog [data-value="{tab}"]')

    def more(self, button):
        """A button that the match's last sheet keeps a tap away."""
        self.tap("#more")
        self.tap(button)

    def send(self, kind):
        """What a button sends, by a share sheet that takes anything."""
        self.settle().page.evaluate("navigator.share = async (data) => { window.sent = data; }; 0")
        self.tap(f"#send-{kind}")
        return self.page.evaluate("sent")

    def settle(self):
        """Wait until the replies to everything sent so far are on screen."""
        self.page.evaluate(SETTLED)
        return self

    def step(self):
        """Let one pause run out. False if the page is not waiting for any."""
        if self.page.evaluate(SETTLED) != "waiting":
            return False
        self.page.clock.fast_forward(2000)
        return True

    def wait_for_cpus(self):
        while self.step():
            pass
        return self.state

    def next_move(self):
        """What the hard CPU would do in the person's place."""
        return cpu.create("hard").choose(self.match.round.view(0))

    def take_turn(self):
        if self.match.round.view(0).choices:
            self.tap("#play" if self.selected or self("#ranks").is_visible() else "#pass")
        elif (move := self.next_move()).kind == "pass":
            self.tap("#pass")
        else:
            self.play(" ".join(map(str, move.cards)))
            if self("#readings-dialog").count():
                self("#readings-dialog .option").first.click()
            if self("#confirm-yes").count():
                self.tap("#confirm-yes")

    def finish_round(self):
        while (state := self.wait_for_cpus()) == "your-turn":
            self.take_turn()
        return state

    def download(self, selector):
        with self.page.expect_download() as started:
            self.tap(selector)
        return started.value.path().read_text(encoding="utf-8")

    def upload(self, selector, content):
        with self.page.expect_file_chooser() as opened:
            self.tap(selector)
        data = content.encode() if isinstance(content, str) else content
        # By its path, since Playwright is slow to pass on a large buffer.
        path = Path(mkdtemp(dir=self.folder), "a.json")
        path.write_bytes(data)
        opened.value.set_files(path)

    def read_message(self):
        text = self("#message-text").inner_text()
        self.tap("#message-dialog .primary")
        return text
