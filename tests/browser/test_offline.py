"""The service worker: offline play, and updates."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from builder.project import WEB
from builder.site import build_site
from tests.page.saves import dealt

pytestmark = pytest.mark.pyodide

OLD_TAGLINE, NEW_TAGLINE = "手札を先に出し切るトランプゲーム", "あたらしい版"
CHECK_FOR_AN_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const update = registration.update.bind(registration);
  // As when an app on the home screen is resumed.
  await new Promise((resolve) => {
    registration.update = () => update().finally(resolve);
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker?.state ?? "redundant";
}"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("next")
    web = shutil.copytree(WEB, folder / "web")
    locale = web / "shell" / "locales" / "ja.js"
    locale.write_text(locale.read_text("utf-8").replace(OLD_TAGLINE, NEW_TAGLINE), "utf-8")
    return build_site(folder / "dist", web)


@pytest.fixture
def player(visit):
    player = visit(dealt("D3 S8"), level="master", service_workers="allow")
    expect(player("#offline-status")).to_have_text("オフラインでも遊べます")
    expect(player('[data-notice="offline"]')).to_have_count(0)
    return player


def empty_the_http_cache(player):
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def test_after_one_visit_everything_works_without_the_server(visit, host, player):
    host.stop()
    empty_the_http_cache(player)
    player.page.close()
    player = visit.another_tab(player.page.context)
    player.page.goto(host.url + "?openExternalBrowser=1")  # As a shared link has it.
    player.wait_until_open()
    expect(player("#offline-status")).to_have_text("オフラインでも遊べます")
    expect(player.hint()("#prompt")).to_contain_text("おすすめ")
    player.unselect()
    assert player.finish_round() == "round-over"
    player.tap("#review")
    player.page.get_by_text("数字で見る").click()
    expect(player("#deal-verdict")).to_be_visible()


def test_the_page_is_installable(player, site):
    devtools = player.page.context.new_cdp_session(player.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    content = json.loads(manifest["data"])
    assert content["display"] == "standalone"
    assert {icon["sizes"] for icon in content["icons"]} == {"192x192", "512x512"}
    assert all((site / icon["src"]).is_file() for icon in content["icons"])


def test_an_update_waits_for_a_tap_and_keeps_the_runtime_and_the_match(host, player, next_release):
    player.page.evaluate("() => caches.open('another-project')")
    host.folder = next_release
    host.requests.clear()
    empty_the_http_cache(player)
    assert player.page.evaluate(CHECK_FOR_AN_UPDATE) == "installed"
    assert not [path for path in host.requests if "/runtime-" in path]
    player.play("S8")
    player.wait_for_cpus()
    expect(player(".tagline")).to_have_text(OLD_TAGLINE)

    hand = player.hand
    host.stop()
    player.page.clock.run_for(6000)  # A rule's tip is in front.
    player.tap('[data-notice="update"] .pill')
    expect(player(".tagline")).to_have_text(NEW_TAGLINE)
    assert player.wait_until_open().hand == hand
    caches = player.page.evaluate("() => caches.keys()")
    assert len(caches) == 3
    assert "another-project" in caches


def test_a_broken_update_is_not_used_at_all(visit, host, player, next_release):
    host.folder = next_release
    host.faults["main.js"] = lambda handler: handler.send_error(503)
    assert player.page.evaluate(CHECK_FOR_AN_UPDATE) == "redundant"
    visit.errors.clear()
    expect(player.reload()(".tagline")).to_have_text(OLD_TAGLINE)
    expect(player('[data-notice="update"]')).to_have_count(0)

    # The HTTP cache may still hold the old index.html, which must not pass for the new one.
    host.faults.clear()
    assert "installed" in [player.page.evaluate(CHECK_FOR_AN_UPDATE) for _ in range(2)]
    visit.errors.clear()
    player.tap('[data-notice="update"] .pill')
    expect(player(".tagline")).to_have_text(NEW_TAGLINE)
