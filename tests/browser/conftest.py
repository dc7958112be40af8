import pytest
from playwright.sync_api import sync_playwright

from builder.site import build_site
from tests.browser.visits import FRUGAL, Visits
from tests.support.host import Host, launch_chromium


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("site") / "dist")


# Playwright runs an event loop while it is open, which would trouble the notebook's tests.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    return launch_chromium(playwright, *FRUGAL)


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def visit(browser, host, tmp_path, request):
    """Every test also proves that the page logs no error and asks no other site for anything."""
    pyodide = bool(request.node.get_closest_marker("pyodide"))
    visits = Visits(browser, host, tmp_path, pyodide=pyodide)
    yield visits
    visits.close()
    assert visits.errors == []
    assert [url for url in visits.urls if not url.startswith((host.url, "blob:"))] == []
