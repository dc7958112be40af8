"""Each failure says what happened, and has a way back to the match."""

import json
import shutil
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from daifugo import __version__
from tests.page.saves import dealt

pytestmark = pytest.mark.pyodide

FIXTURES = Path(__file__).parent.parent / "fixtures"
STORAGE_IS_FULL = """
Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
"""


def not_found(handler):
    handler.send_error(404)


def sending(change):
    def send(handler):
        path = handler.translate_path(handler.path)
        handler.send_bytes(change(Path(path).read_bytes()), handler.guess_type(path))

    return send


def retry_and_play(visit, player):
    visit.host.faults.clear()
    visit.errors.clear()  # The browser reports the fault too.
    player.tap("#retry")
    player.expect_state("your-turn")
    expect(player("#blocker")).to_be_hidden()
    assert player.stored("match")["id"] == "rigged"


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        ("pyodide.asm.wasm", not_found, "pyodide.asm.wasm: HTTP 404"),
        ("pyodide.asm.js", not_found, "pyodide.asm.js"),
        ("python_stdlib.bin", sending(lambda body: body[:1000]), "python_stdlib.bin"),
        (f"{__version__}-py3-none-any.whl", sending(lambda body: body[:1000]), "1000 of"),
        ("pyodide.asm.wasm", sending(lambda body: bytes(len(body))), "WebAssembly"),
        (f"{__version__}-py3-none-any.whl", sending(lambda body: bytes(len(body))), "BadZipFile"),
        ("worker.js", not_found, "読み込めませんでした"),
        ("main.js", not_found, "読み込めませんでした"),
    ],
    ids=[
        "no wasm",
        "no script",
        "cut gzip",
        "cut off",
        "bad wasm",
        "bad wheel",
        "no worker",
        "no module",
    ],
)
def test_a_failed_download(visit, host, file, fault, message):
    host.faults[file] = fault
    player = visit(dealt("D3"), wait=False)
    player.expect_state("error")
    expect(player("#blocker")).to_contain_text(message)
    expect(player("#loading")).to_be_hidden()
    retry_and_play(visit, player)


def test_a_stalled_download(visit, host):
    host.faults["pyodide.asm.wasm"] = lambda handler: handler.rfile.read(1)
    player = visit(dealt("D3"), wait=False)
    # The files besides the wasm fill about 0.12 of the bar, which moves in steps of 0.02.
    player.page.wait_for_function("() => document.querySelector('progress')?.value > 0.08")
    for _ in range(50):  # Each of the other files that comes late starts the 20 s again.
        player.page.clock.run_for(21_000)
        if player.state == "error":
            break
    expect(player("#blocker")).to_contain_text("止まっているようです")
    retry_and_play(visit, player)


def test_a_retry_after_a_deploy_finds_the_new_files_and_keeps_the_link(visit, host, site, tmp_path):
    host.faults["pyodide.asm.wasm"] = not_found
    link = json.loads((FIXTURES / "links-v1.json").read_text("utf-8"))["rules"]
    player = visit(dealt("D3"), fragment=link, wait=False)
    player.expect_state("error")

    host.folder = shutil.copytree(site, tmp_path / "dist")
    (runtime,) = host.folder.glob("runtime-*")
    runtime.rename(host.folder / "runtime-next")
    page = host.folder / "index.html"
    page.write_text(page.read_text("utf-8").replace(runtime.name, "runtime-next"), "utf-8")
    retry_and_play(visit, player)
    expect(player("#confirm-yes")).to_be_visible()


def test_a_retry_keeps_a_match_that_storage_refused(visit, host):
    player = visit(dealt("D3 S8"), script=STORAGE_IS_FULL)
    player.play("S8")
    player.wait_for_cpus()
    hand = player.hand
    assert "S8" not in hand
    host.faults["worker.js"] = not_found
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.page.workers[0].evaluate("() => { setTimeout(() => { throw new Error('gone'); }); }")
    expect(player("#blocker:visible")).to_contain_text("読み込めませんでした")
    retry_and_play(visit, player)
    assert player.hand == hand


def test_a_retry_keeps_a_first_hand_and_its_move_that_storage_refused(visit, host):
    has_played = threading.Event()
    host.faults["pyodide.asm.wasm"] = lambda to: has_played.wait(60) and not_found(to)
    player = visit(script=STORAGE_IS_FULL, wait=False)
    expect(player("#hand button").first).to_be_visible()
    first, *rest = player.hand
    player.select(first)
    player.tap("#play")
    has_played.set()
    player.expect_state("error")
    host.faults.clear()
    player.tap("#retry")
    assert player.wait_until_open().hand == rest
    visit.errors.clear()


NOTE_THE_NEWS = """
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    window.firstNews = new Promise((heard) => this.addEventListener("message", () => heard()));
  }
};
"""


def lacking(feature):
    return f"CSS.supports = (...query) => !query.join().includes('{feature}');"


@pytest.mark.parametrize(
    ("script", "faults"),
    [
        ("delete window.DecompressionStream;", {"main.js": sending(lambda _: b"new syntax!")}),
        (lacking("color-mix"), {}),
        (lacking(":has"), {"pyodide.asm.wasm": not_found}),
    ],
    ids=["the page does not parse", "all but the look works", "Python does not start"],
)
def test_an_old_browser_is_told_to_update(visit, host, script, faults):
    host.faults.update(faults)
    player = visit(script=script + NOTE_THE_NEWS, wait=False)
    player.page.wait_for_load_state()
    player.page.evaluate("() => window.firstNews")
    player.page.clock.run_for(21_000)
    assert player.state == "error"
    message = player("#blocker").inner_text()
    assert "ブラウザを更新してください" in message
    assert "通信" not in message
    assert player.storage() == {}
    visit.errors.clear()


def test_no_webassembly(visit):
    player = visit(script="delete window.WebAssembly;", wait=False)
    player.expect_state("error")
    expect(player("#blocker")).to_contain_text("（WebAssembly）が使えません")
    expect(player("#retry")).to_be_visible()


def test_a_python_error(visit):
    player = visit(dealt("D3"))
    without_arguments = """() => {
      window.stringify = JSON.stringify;
      JSON.stringify = (it) => stringify(it?.command === "play" ? { ...it, args: {} } : it);
    }"""
    player.page.evaluate(without_arguments)
    player.select("D3")
    player.tap("#play")
    player.expect_state("error")
    expect(player("#blocker-detail")).to_contain_text("TypeError")
    player.page.evaluate("() => { JSON.stringify = stringify; }")
    retry_and_play(visit, player)


def test_a_crashed_worker_is_replaced_and_the_match_resumes(visit):
    player = visit(dealt("D3 S8"))
    player.play("S8")
    player.wait_for_cpus()
    before = player.match.to_json()
    with player.page.workers[0].expect_event("close"):
        player.page.workers[0].evaluate("() => { setTimeout(() => self.close()); }")
    player.select("D3")
    player.tap("#play")
    player.page.clock.run_for(10_000)
    expect(player('[data-notice="recovered"]')).to_be_visible()
    player.expect_state("your-turn")
    assert player.match.to_json() == before

    # A second crash so soon is shown, lest the page restart for ever.
    player.page.workers[-1].evaluate("() => { setTimeout(() => { throw new Error('gone'); }); }")
    player.expect_state("error")
    retry_and_play(visit, player)


def test_the_content_security_policy_stops_injected_code(visit):
    player = visit()
    inject = """() => {
      document.body.append(Object.assign(document.createElement("script"), {text: "ran = true"}));
      return "ran" in window;
    }"""
    assert player.page.evaluate(inject) is False
    player.settle()
    assert "Content Security Policy" in visit.errors.pop()
