"""Play a round in Firefox and in WebKit, through WebDriver. Playwright cannot drive these builds.

xvfb-run python -m tests.browser.other_browsers [--screenshots FOLDER]

It needs firefox-esr with geckodriver, and webkit2gtk-driver.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.host import Host
from builder.site import build_site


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


def play_a_round(driver, host, screenshot):
    wait = WebDriverWait(driver, 120, poll_frequency=0.1)

    def find(selector):
        return driver.find_element(By.CSS_SELECTOR, selector)

    def state():
        return find("body").get_attribute("data-state")

    def wait_for_the_person():
        wait.until(lambda _: state() not in ("loading", "waiting"))
        assert state() != "error", find("#blocker").text
        return state()

    driver.set_window_size(500, 860)
    driver.get(host.url)
    find('[data-speed="fast"]').click()
    turns = 0
    while wait_for_the_person() == "your-turn":
        turns += 1
        if find("#hint").is_displayed():
            find("#hint").click()
            wait.until(lambda _: find("#prompt").get_attribute("data-tone") == "advice")
        if turns == 2:
            screenshot()
        find("#play" if find("#play").is_enabled() else "#pass").click()

    results = find("#results").text
    driver.refresh()
    assert wait_for_the_person() == "round-over"
    assert find("#results").text == results
    find("#review").click()
    wait.until(lambda _: driver.find_elements(By.CSS_SELECTOR, "#no-mistakes"))

    wait.until(lambda _: find("#offline-status").get_attribute("textContent"))
    host.stop()
    driver.get("about:blank")  # Firefox's WebDriver refresh would go past the service worker.
    driver.get(host.url)
    assert wait_for_the_person() == "round-over"
    return turns


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screenshots", type=Path, help="a folder for one picture of each")
    folder = parser.parse_args().screenshots
    with tempfile.TemporaryDirectory() as scratch:
        site = build_site(Path(scratch, "site"))
        for start in (firefox, webkit):
            with start() as driver:
                picture = (folder or Path(scratch)) / f"{start.__name__}.png"
                turns = play_a_round(
                    driver, Host(site), lambda p=picture: driver.save_screenshot(p)
                )
                version = driver.capabilities["browserVersion"]
                print(f"{start.__name__} {version}: {turns} turns, a review, and an offline reload")


if __name__ == "__main__":
    main()
