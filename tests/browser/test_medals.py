"""手柄 on the table and on the board."""

from playwright.sync_api import expect

from tests.page.saves import dealt


def test_a_feat_is_announced_beside_the_sentence_and_hangs_on_the_board(visit):
    player = visit(dealt("D3 C4 D4 H4 S4"))
    player.play("C4 D4 H4 S4")
    expect(player('[data-notice="feat-revolt"]')).to_contain_text("革命児")
    player.records("feats")
    expect(player("[data-feat]")).to_have_count(40)
    expect(player(".is-earned[data-feat]")).to_have_attribute("data-feat", "revolt")
