"""Opening the site in a fresh browser profile, and watching what it does."""

import json

from tests.browser.cpython import USE_THE_WORKER, serve_python
from tests.browser.player import WATCH_THE_WORKER, Player, key
from tests.page.saves import NOW, save_of

PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
DESKTOP = {"width": 1280, "height": 800}

# A test is too short to gain from optimized code or an emulated GPU, and has no core to spare.
FRUGAL = ("--js-flags=--liftoff-only --no-opt --no-maglev --single-threaded-gc", "--disable-gpu")

# Each profile gets its own deals, and the same ones on every run.
SEED_THE_DEALS = """{
  let draws = 0;
  crypto.getRandomValues = (bytes) => bytes.fill(%d).fill(++draws, 8);
}"""
# Drums and cards are made of noise, whose peaks would differ from run to run.
SEED_THE_NOISE = """() => {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}"""
# Buttons are held for half a second against double taps, which only their own tests need.
SHORTEN_THE_HOLDS = """{
  const play = Animation.prototype.play;
  Animation.prototype.play = function () { this.playbackRate = 20; play.call(this); };
}"""


class Visits:
    def __init__(self, browser, host, folder=None, *, pyodide=False):
        self.browser, self.host, self.folder = browser, host, folder
        self.contexts, self.errors, self.urls = [], [], []
        self.engine_script = "" if pyodide else USE_THE_WORKER
        serve_python(host)

    def __call__(self, match=None, *, level="normal", stored=None, script=None, **options):
        """A first tab. Its clock stands still until the test moves it."""
        tab = {name: options.pop(name) for name in ("fragment", "wait") if name in options}
        has_real_clock = options.pop("has_real_clock", False)
        documents = dict(stored or {})
        if match:
            documents["match"] = save_of(match, level)
        items = [
            {"name": key(name), "value": value if isinstance(value, str) else json.dumps(value)}
            for name, value in documents.items()
        ]
        defaults = {
            "locale": "ja-JP",
            "viewport": PHONE,
            "service_workers": "block",
            "reduced_motion": "reduce",
            "storage_state": {"origins": [{"origin": self.host.origin, "localStorage": items}]},
        }
        context = self.browser.new_context(**defaults | options)
        self.contexts.append(context)
        context.on("request", lambda request: self.urls.append(request.url))
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        context.add_init_script("window.realSetTimeout = setTimeout.bind(window);")
        if not has_real_clock:
            context.clock.install(time=NOW / 1000)
            context.clock.pause_at(NOW / 1000 + 60)
        context.add_init_script(SEED_THE_DEALS % len(self.contexts))
        context.add_init_script(WATCH_THE_WORKER + self.engine_script)
        context.add_init_script(SHORTEN_THE_HOLDS + (script or ""))
        return self.another_tab(context, **tab)

    def another_tab(self, context, fragment="", wait=True):
        player = Player(context.new_page(), self.folder)
        url = self.host.url + (fragment and f"#{fragment}")
        player.page.goto(url, wait_until="load" if wait else "commit")
        return player.wait_until_open() if wait else player

    def close(self):
        for context in self.contexts:
            context.close()
