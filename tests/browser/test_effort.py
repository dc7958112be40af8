"""The causes of slowness, counted rather than timed. benchmarks/ has the times."""

import json

from tests.page.saves import dealt


def test_a_tap_or_a_change_of_state_restyles_only_what_changed(visit, browser):
    """One selector, such as a `:has()` on or beside #table, can make it hundreds of elements."""
    player = visit(dealt("D3 C4 C8 D8 H8 S8"))
    player.settle()
    for change in [
        "document.querySelector('#hand [data-card=C4]').click()",
        "document.querySelector('#hand [data-card=C8]').click()",
        "document.body.dataset.state = 'loading'",
    ]:
        browser.start_tracing(page=player.page, categories=["devtools.timeline"])
        player.page.evaluate(f"() => {{ {change}; return document.body.offsetHeight; }}")
        events = json.loads(browser.stop_tracing())["traceEvents"]
        restyled = sum(event["args"].get("elementCount", 0) for event in events)
        assert 0 < restyled < 40, change
