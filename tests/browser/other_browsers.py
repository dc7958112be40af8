"""Play in Firefox and in WebKit, by WebDriver, since Playwright cannot drive these builds.

xvfb-run python -m tests.browser.other_browsers [--screenshots FOLDER]

It needs firefox-esr with geckodriver, and webkit2gtk-driver.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from builder.site import build_site
from daifugo import Rules
from daifugo._page.features.friends.links import read_link
from tests.browser import party
from tests.browser.visits import Visits
from tests.page.saves import challenge_of, finished
from tests.support.host import Host, launch_chromium

PASS_OR_LEAD = """{
  const one = (selector) => document.querySelector(selector);
  if (document.body.dataset.state === "your-turn" && one("#pass").matches(":disabled:not(.held)")) {
    if (!one('#hand [aria-pressed="true"]')) one("#hand button").click();
    one("#play").click();
  } else one("#pass").click();
}"""


def required(program):
    return shutil.which(program) or sys.exit(f"{program} is not on PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or required("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(required("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(required("WebKitWebDriver")))


def names_sent(driver):
    link = driver.execute_script("return window.sent")
    return {each.name for each in read_link(link.partition("#")[2]).people}


def controls(driver):
    wait = WebDriverWait(driver, 120, poll_frequency=0.1)

    def find(selector):
        return driver.find_element(By.CSS_SELECTOR, selector)

    def tap(selector):
        wait.until(lambda _: find(selector).is_enabled())
        find(selector).click()

    def state():
        return find("body").get_attribute("data-state")

    return wait, find, tap, state


def play_a_challenge(driver, host, screenshot):
    wait, find, tap, state = controls(driver)

    def wait_for_the_person():
        wait.until(lambda _: state() not in ("loading", "waiting"))
        assert state() != "error", find("#blocker").text
        return state()

    driver.set_window_size(500, 860)
    link = challenge_of(finished(7, Rules(rounds_per_set=1)), ("はな", (1,)))
    driver.get(f"{host.url}#{link}")
    tap("#confirm-yes")
    wait.until(lambda _: "はな" in find("#occasion").get_attribute("textContent"))
    tap('[data-speed="fast"]')
    turns = 0
    while wait_for_the_person() == "your-turn":
        turns += 1
        if find("#hint").is_displayed():
            tap("#hint")
            wait.until(lambda _: find('#confirm-yes, #prompt[data-tone="advice"]'))
            if driver.find_elements(By.CSS_SELECTOR, "#confirm-yes"):
                tap("#confirm-yes")
            wait.until(lambda _: find("#prompt").get_attribute("data-tone") == "advice")
        if turns == 2:
            screenshot("table")
        tap(
            "#play"
            if driver.find_elements(By.CSS_SELECTOR, '#hand [aria-pressed="true"]')
            else "#pass"
        )

    results = find("#results").text
    driver.refresh()
    assert wait_for_the_person() == "match-over"
    assert find("#results").text == results
    screenshot("results")
    tap("#friends")
    tap("#player-name")
    find("#player-name").send_keys("Taro")
    driver.execute_script("navigator.share = async ({ url }) => { window.sent = url; }")
    wait.until(lambda _: tap("#send-challenge") or names_sent(driver) == {"はな", "Taro"})
    screenshot("friends")
    tap('dialog [data-icon="close"]')
    tap("#review")
    wait.until(lambda _: driver.find_elements(By.CSS_SELECTOR, "#no-mistakes"))

    wait.until(lambda _: find("#offline-status").get_attribute("textContent"))
    host.stop()
    driver.get("about:blank")  # Firefox's WebDriver refresh would go past the service worker.
    driver.get(host.url)
    assert wait_for_the_person() == "match-over"
    tap("#more")
    tap("#daily")
    wait.until(lambda _: state() == "your-turn")
    tap("#menu")
    wait.until(lambda _: find('[data-option="records"]').is_enabled())
    screenshot("menu")
    tap('[data-option="records"]')
    tap('[data-value="calendar"]')
    wait.until(lambda _: find(".calendar [aria-current]"))
    screenshot("calendar")
    return turns


def gather_with_chromium(driver, host, chromium, *, is_host):
    """A round, in which this browser's person passes unless they lead."""
    wait, find, tap, state = controls(driver)
    driver.get(host.url)
    if not driver.execute_script("return Boolean(window.RTCPeerConnection)"):
        return "no WebRTC"
    other = party.arrive(Visits(chromium, host, pyodide=True), "Chromium")
    if is_host:
        wait.until(lambda _: state() != "loading")
        tap("#menu")
        tap('[data-option="gather"]')
        link = wait.until(lambda _: find("#invite").get_property("value"))
        paste = "arguments[0].value = arguments[1]; arguments[0].oninput()"
        driver.execute_script(paste, find("#reply-input"), party.answer(other, link))
        tap("#begin")
    else:
        other.menu("gather")
        driver.get(party.invitation(other))
        tap("#join")
        other("#reply-input").fill(wait.until(lambda _: find("#reply").get_property("value")))
        other.tap("#begin")
    wait.until(lambda _: find("#game").get_attribute("data-activity") == "gathering")
    while not state().endswith("-over"):
        if state() == "your-turn":
            driver.execute_script(PASS_OR_LEAD)
        other.page.evaluate(PASS_OR_LEAD)
        other.page.wait_for_timeout(200)
    other.expect_state(state())
    other.page.close()
    return "a round played"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screenshots", type=Path, help="a folder for pictures")
    folder = parser.parse_args().screenshots
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = build_site(Path(scratch, "site"))
        for start in (firefox, webkit):
            with start() as driver:
                stem = (folder or Path(scratch)) / start.__name__
                turns = play_a_challenge(
                    driver,
                    Host(site),
                    lambda name, stem=stem: driver.save_screenshot(f"{stem}-{name}.png"),
                )
                version = driver.capabilities["browserVersion"]
                print(f"{start.__name__} {version}: passed, in {turns} turns")
                for role in ("guest", "host"):
                    chromium, is_host = launch_chromium(playwright), role == "host"
                    outcome = gather_with_chromium(driver, Host(site), chromium, is_host=is_host)
                    print(f"  as {role}, with Chromium: {outcome}")


if __name__ == "__main__":
    main()
