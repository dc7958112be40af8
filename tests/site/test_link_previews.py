"""What a chat app reads from the page."""

import argparse
import re
import subprocess
import sys

import pytest
from PIL import Image

from builder.commands import read_site_url
from builder.project import ROOT
from builder.site import build_site

URL = "https://example.github.io/daifugo/"


def tags_of(site):
    page = (site / "index.html").read_text("utf-8")
    return dict(re.findall(r'<meta \w+="((?:og|twitter):[\w:]+)" content="([^"]*)">', page))


def test_the_preview_names_the_site_and_a_picture_that_is_there(tmp_path):
    site = build_site(tmp_path / "dist", site_url=URL)
    tags = tags_of(site)
    assert (tags["og:url"], tags["twitter:card"]) == (URL, "summary_large_image")
    assert tags["og:image"].startswith(URL)
    with Image.open(site / tags["og:image"].removeprefix(URL)) as picture:
        stated = int(tags["og:image:width"]), int(tags["og:image:height"])
        assert picture.size == stated == (1200, 630)


def test_without_a_url_the_preview_has_only_its_words(tmp_path):
    tags = tags_of(build_site(tmp_path / "dist"))
    assert "大富豪" in tags["og:title"]
    assert tags["og:description"]
    assert [name for name in tags if name.startswith(("og:url", "og:image"))] == []


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (URL, URL),
        ("https://example.github.io/daifugo", URL),
        (" https://example.github.io/daifugo/index.html\n", URL),
        ("http://localhost:8000", "http://localhost:8000/"),
        ("https://example.jp/~a/札", "https://example.jp/~a/%E6%9C%AD/"),
        ("https://example.jp/%E6%9C%AD", "https://example.jp/%E6%9C%AD/"),
        ('https://example.jp/"><b', "https://example.jp/%22%3E%3Cb/"),
    ],
)
def test_a_url_is_read_as_its_folder(typed, url):
    assert read_site_url(typed) == url


@pytest.mark.parametrize(
    "typed",
    ["", "/daifugo", "https://", "ftp://example.jp", f"{URL}?a", f"{URL}#a", f"{URL}a b"],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(argparse.ArgumentTypeError, match="is not a site's URL"):
        read_site_url(typed)


def test_the_command_explains_a_bad_url():
    command = [sys.executable, ROOT / "build.py", "--site-url", "example.jp"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert "--site-url: 'example.jp' is not a site's URL. It needs http://" in done.stderr
