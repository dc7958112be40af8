"""The shape of web/. Biome checks which way its imports point."""

import re
from collections import Counter

from builder.project import WEB

SCRIPTS = [path for path in WEB.rglob("*.js") if "locales" not in path.parts]


def test_no_folder_has_more_than_twenty_scripts():
    assert max(Counter(path.parent for path in SCRIPTS).values()) <= 20


def test_every_feature_style_sheet_and_locale_is_in_use():
    def imported_by(*paths):
        found = ((path, re.findall(r'"(\.[^"]+)"', path.read_text("utf-8"))) for path in paths)
        return {(path.parent / name).resolve() for path, names in found for name in names}

    assert set(WEB.glob("features/*/index.js")) <= imported_by(WEB / "main.js")
    loaded_later = {path for path in imported_by(*SCRIPTS) if path.suffix == ".css"}
    assert set(WEB.glob("*/**/*.css")) == imported_by(WEB / "main.css") | loaded_later
    assert set(WEB.glob("**/locales/*.js")) <= imported_by(*SCRIPTS)
