"""The rules that ask the person for something."""

from playwright.sync_api import expect

from daifugo import Rules, review
from tests.page.saves import dealt, holds_only_a_two, played_until


def moves_of(player):
    return [str(move) for move in player.settle().match.round.moves]


def test_seven_pass_is_preselected_and_a_changed_pick_survives_a_reload(visit):
    player = visit(dealt("D3 S7 H7 C2", seven_pass=True))
    player.play("S7 H7")
    expect(player("#prompt")).to_have_text("7渡し：タヌキにどれを渡す？（2枚まで）")
    assert 1 <= len(player.selected) <= 2
    assert "C2" not in player.selected
    player.select("C2")
    assert player.selected == ["C2"], "a card of one's own replaces the suggestion"
    player.reload()
    assert player.selected == ["C2"]
    player.tap("#play")
    assert moves_of(player)[:3] == ["H7 S7", "give C2", "pass"]
    expect(player("#announcer")).to_have_text("7渡し！ あなたがタヌキにクラブの2を渡しました。")
    expect(player('#table [data-seat="1"] .count')).to_have_text("15枚")


def test_a_card_given_between_cpus_stays_hidden(visit):
    player = visit(dealt("", "D3 S7 H2", moves=["S7", "give H2"], seven_pass=True))
    player.log()
    expect(player('.plays [data-kind="give"]')).to_have_text(
        "7渡し！ タヌキがウサギに1枚の札を渡しました。"
    )
    assert "ハートの2" not in player.page.content()


def test_ten_discard_takes_no_more_cards_than_tens_and_can_be_declined(visit):
    player = visit(dealt("D3 C4 S10", ten_discard=True))
    player.play("S10")
    player.unselect()
    player.select("D3 C4")
    expect(player("#prompt")).to_have_text("選べるのは1枚まで！")
    expect(player("#play")).to_be_disabled()
    player('[data-card="D3"]').click()
    player.tap("#play")
    assert moves_of(player)[:2] == ["S10", "discard C4"]
    expect(player("#announcer")).to_contain_text("クラブの4を捨てました")

    player.put(dealt("D3 S10", ten_discard=True)).play("S10")
    expect(player("#pass")).to_have_text("捨てない")
    player.tap("#pass")
    assert moves_of(player)[:2] == ["S10", "pass"]


def test_a_hint_for_two_ranks_goes_on_to_the_second(visit):
    match = dealt("D3 HQ SQ CK", moves=["HQ SQ"], queen_bomber=True)
    _, other, *_ = review.advise(match.round.view(0)).candidates
    player = visit(match)
    player.hint()
    player.tap("#hint-more")
    player("#candidates button").nth(1).click()
    for _ in other.moves:
        player.tap("#play")
        player.settle()
    assert moves_of(player)[1:3] == [str(move) for move in other.moves]


def test_queen_bomber_asks_for_one_rank_for_each_queen(visit):
    player = visit(dealt("D3 HQ SQ CK", queen_bomber=True))
    player.play("HQ SQ")
    expect(player('#ranks [aria-pressed="true"]')).to_have_count(1)
    player.tap('#ranks [data-rank="K"]')
    expect(player.reload()('#ranks [aria-pressed="true"]')).to_have_text("K")
    player.tap("#play")
    expect(player("#announcer")).to_contain_text("4枚を爆破！")
    assert "CK" not in player.hand
    player.tap('#ranks [data-rank="2"]')
    player.tap("#play")
    assert moves_of(player)[:3] == ["HQ SQ", "name K", "name 2"]
    expect(player("#ranks")).to_be_hidden()


def test_the_tycoon_chooses_exactly_two_cards_to_exchange(visit):
    def is_choosing_two(match):
        return match.round.turn == 0 and len(match.round.view(0).choices) == 3

    player = visit(played_until(is_choosing_two, rules=Rules(chosen_exchange=True)))
    assert len(player.selected) == 2
    expect(player("#pass")).to_be_disabled()
    player.unselect()
    first, *_, last = player.hand
    player.select(first)
    expect(player("#play")).to_be_disabled()
    player.select(last)
    player.reload().tap("#play")
    assert moves_of(player)[:2] == [f"give {first}", f"give {last}"]
    player.wait_for_cpus()
    expect(player("#exchange .chip")).to_have_count(4)


def test_a_foul_finish_is_warned_of(visit):
    rules = Rules(foul_finish=True)
    player = visit(played_until(holds_only_a_two, rules=rules, level="easy"))
    player.select(player.hand[0])
    expect(player("#prompt")).to_contain_text("反則です")
    player.tap("#play")
    player.tap("#confirm-no")
    assert player.settle().state == "your-turn"
    player.tap("#play")
    player.tap("#confirm-yes")
    expect(player("#announcer")).to_contain_text("あなたがクラブの2で反則上がり！")
