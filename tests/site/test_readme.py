import doctest
import re

import pytest

from builder.project import ROOT

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("name", ["README.md", "README.ja.md"])
def test_the_example_runs(name):
    failed, tried = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)


def test_every_link_between_pages_leads_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    ]
    assert len(links) > 30
    assert [link for link in links if not link.exists()] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(
        r"^(.+?) +# run every test", (ROOT / "README.md").read_text("utf-8"), re.M
    )
    assert f"\n{command} --lint\n" in (ROOT / ".ci" / "run").read_text("utf-8")
    assert "- run: .ci/run\n" in (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
