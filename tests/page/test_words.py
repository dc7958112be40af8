"""The page's own sentences, marks and stakes, held to the engine over matches under any rules."""

import json
import re
import subprocess
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

from builder.project import program
from daifugo import Card, Match, Round
from daifugo._page.table.moves import tags_of
from daifugo._page.table.news import opening_of
from daifugo._page.table.pictures import make_moves, picture_of, pictures_after
from daifugo._rules import SWITCHES
from tests.engine.helpers import random_rules
from tests.page.claims import (
    CLAIMS,
    RULES,
    SUITS,
    Moment,
    cards_in,
    check_sentences,
    held,
    traded,
)
from tests.page.saves import viewpoint_of

# Rules that seldom come into play, and that every other match therefore has.
RARE = dict.fromkeys(("revolution", "omen", "uprising", "upheaval", "foul_finish"), True)
LOCKS = {"縛り": "suit_lock", "片縛り": "suit_lock", "数縛り": "number_lock"}


class Told(NamedTuple):
    seed: int
    match: Match
    moment: Moment
    frames: list[dict]


def lumpy_match(rules, rng):
    """Half of the deals stay nearly sorted, which gives fours, and hands with nothing above 10."""
    deals = []
    for hands in Match(rules, seed=rng.randrange(2**32)).deals:
        cards, spread = sorted(map(Card, " ".join(hands).split())), rng.choice([6, 1000])
        cards = iter(sorted(enumerate(cards), key=lambda each: each[0] + spread * rng.random()))
        seats = rng.sample(range(rules.seats), rules.seats)
        lumps = {seat: [next(cards)[1] for _ in hands[seat].split()] for seat in seats}
        deals.append([lumps[seat] for seat in range(rules.seats)])
    return Match.from_deals(deals, rules=rules)


def play(seed):
    """Each deal and each move of one match, with its frames."""
    rng = Random(seed)
    rules = random_rules(rng, 3 + seed // 2 % 4)
    match = lumpy_match(rules.replace(**RARE, rounds_per_set=3, sets=1) if seed % 2 else rules, rng)

    def told(before, move, landed, frames, tags=()):
        after = match.round.copy()
        moment = Moment(before, move, landed or after, after, len(match.rounds), match.scores)
        news = opening_of(frames[0], is_dealt=True) if move is None else None
        extra = {"is_dealt": move is None, "tags": tags, "news": news}
        return Told(seed, match, moment, [frame | extra | {"options": None} for frame in frames])

    for number, hands in enumerate(match.deals):
        game = match.next_round() if number else match.round
        dealt = Round.from_hands(hands, rules=match.rules)
        yield told(dealt, None, None, [picture_of(game, viewpoint_of(match), 0)])
        while not game.is_over:
            moves = game.legal_moves()
            (move,) = rng.choices(moves, [0.3 + len(move.cards) ** 3 for move in moves])
            before, is_meld = game.copy(), move.kind in ("set", "run")
            tags = tags_of(game.view(game.turn), move) if is_meld else []
            played = make_moves(game, [move])
            frames = pictures_after(played, game, viewpoint_of(match))
            yield told(
                dealt if before.state.exchanging else before, move, played.held, frames, tags
            )


def words_for(frames):
    command = [program("node"), Path(__file__).with_name("words.mjs")]
    return json.loads(subprocess.check_output(command, input=json.dumps(frames).encode()))


def check_nothing_is_left_unsaid(now, news):
    was_meld = now.move is not None and now.move.kind in ("set", "run")
    due = {
        "強さが": now.changed("revolution"),
        "もう革命は起きません": now.changed("is_sealed"),
        "オーメンで": was_meld and now.before.state.is_sealed and now.would_revolt(),
        "バック！": now.changed("jack_back"),
        "順番が逆": now.changed("direction"),
        "で縛り！": now.changed("suit_lock"),
        "数縛り！": now.changed("number_lock"),
        "都落ち！": now.changed("has_fallen"),
        "場が流れ": bool(now.landed.state.table and not now.after.state.table),
        "終了": now.after.is_over,
    }
    assert {words: words in news for words in due} == due


def check_marks(round_, marks):
    view, state, due = round_.view(0), round_.state, []
    if view.omen or view.revolution:
        due.append("オーメン" if view.omen else "革命")
    if view.jack_back:
        due.append("(11|2)バック")
    if view.revolution or view.jack_back:
        due.append("3が最強" if view.revolution != view.jack_back else "2が最強")
    if state.clearing and state.waiting:
        due.append("4止め待ち")
    suits = "と".join(name for name, code in SUITS.items() if code in view.locked_suits)
    if view.number_lock:
        due.append(f"{suits}激縛り" if suits else "数縛り")
    elif suits:
        is_part = view.table.kind == "set" and len(view.locked_suits) < view.table.size
        due.append(suits + "片" * is_part + "縛り")
    assert re.fullmatch(" ".join(due), " ".join(marks))
    assert all(round_.rules.in_force(RULES[mark][0]) for mark in marks if mark in RULES)


def check_tags(now, tags, terms, news):
    """The preview promises what then happens, and the cut-in calls it by the same name."""
    assert ("革命なし" in tags) == ("オーメンで" in news)
    assert len(terms) == now.changed("revolution")
    assert all(term in tags and f"{term}！" in news for term in terms)
    for tag in set(tags) - {"革命なし"}:
        if tag in LOCKS:
            assert now.changed(LOCKS[tag])
        else:
            assert tag in news or (now.sets_off(tag) and is_undecided(now.after))


def is_undecided(round_):
    """Whether the play waits for a choice or for 4s, or the round ended before it took effect."""
    return bool(round_.state.choices or round_.state.clearing or round_.is_over)


def check_stake(match, stake):
    form = r"(?:(\d)位(?:なら|以上で))?(?:優勝|総合(\d)位以内)(が確定！)?"
    needs, final, is_certain = re.fullmatch(form, stake).groups()
    assert bool(needs) != bool(is_certain)
    if is_certain or match.round.standings.index(0) < int(needs):
        assert match.standings.index(0) < int(final or 1)


def check_trade(now, table, news):
    """The scene and the strip show what the person holds, and what their partner does."""
    trade = table["exchange"]
    gave, got, ranking = Counter(trade["gave"]), Counter(trade["got"]), now.after.state.ranking
    assert trade["is_rich"] == (ranking.index(0) < ranking.index(trade["to"]))
    is_swap = "天変地異！" in news and "あなた" in news
    assert trade["kind"] == ("upheaval" if is_swap else "exchange")
    if is_swap:
        assert (got, gave) == (held(now.after, 0), held(now.after, trade["to"]))
        assert not cards_in(news)
        assert not table["received"]
    else:
        assert Counter(table["received"]) == got & held(now.after, 0)
        assert traded(now, 0, gave, got)
        assert traded(now, trade["to"], got, gave)


def check(told, words):
    """Returns the templates of the sentences, and the kind of any trade, that were checked."""
    now, first, last = told.moment, words[0], words[-1]
    news = " ".join(each["news"] for each in words)
    met = check_sentences(news, now) + check_sentences(last["notes"], now)
    check_nothing_is_left_unsaid(now, news)
    check_marks(now.landed, first["marks"])
    check_marks(now.after, last["marks"])
    check_tags(now, first["tags"], first["terms"], news)
    assert ("下剋上" in news) == ("下剋上" in last["notes"])
    if "下剋上" in news:
        # The last sheet ranks the totals, which no 下剋上 reverses.
        assert last["notes"].startswith("最終戦") == (now.number == now.after.rules.total_rounds)
    if last["stake"]:
        check_stake(told.match, last["stake"])
    table = told.frames[-1]["table"]
    if now.after.state.played or now.after.state.exchanging:
        return met
    if held(now.before, 0) != held(now.after, 0) or table["exchange"]:
        check_trade(now, table, news)
        met.append(table["exchange"]["kind"])
    return met


def check_matches(seeds):
    """Returns how often each sentence and each kind of trade was checked."""
    moments = [told for seed in seeds for told in play(seed)]
    words = words_for([frame for told in moments for frame in told.frames])
    assert not re.search(r"undefined|null|NaN|\{\w", json.dumps(words))
    japanese, met = iter(words["ja"]), Counter()
    for told in moments:
        said = [next(japanese) for _ in told.frames]
        try:
            met.update(check(told, said))
        except AssertionError as error:
            error.add_note(f"seed {told.seed}, {told.moment.before}, {told.moment.move}: {said}")
            raise
    return met


def test_all_that_the_page_says_of_a_match_is_true():
    seeds, wanted = [*range(26, 42), 55, 56], {*CLAIMS, "exchange", "upheaval"}
    met = check_matches(seeds)

    def is_enough():
        tables = [next(play(seed)).match.rules for seed in seeds]
        has_all_rules = all(any(rules.in_force(name) for rules in tables) for name in SWITCHES)
        return has_all_rules and met.keys() >= wanted

    # A new switch changes every random table, and the rarest sentences may then need more.
    for first in range(100, 200, 10):
        if is_enough():
            break
        seeds += (more := range(first, first + 10))
        met += check_matches(more)
    assert (is_enough(), wanted ^ met.keys()) == (True, set())
