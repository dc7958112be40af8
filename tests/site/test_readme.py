import doctest
import re

import pytest

from builder.project import ROOT

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("name", ["README.md", "README.ja.md"])
def test_the_example_runs(name):
    failed, tried = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_between_pages_leads_somewhere():
    links = [
        (page.parent / path if path else page, anchor)
        for page in PAGES
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8"))
    ]
    assert len(links) > 30
    assert [page for page, _ in links if not page.exists()] == []
    assert [(page.name, to) for page, to in links if to and to not in anchors_of(page)] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(
        r"^(.+?) +# run every test", (ROOT / "README.md").read_text("utf-8"), re.M
    )
    assert f"\n{command} --lint\n" in (ROOT / ".ci" / "run").read_text("utf-8")
    assert "- run: .ci/run\n" in (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
