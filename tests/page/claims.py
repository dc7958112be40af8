"""What each of the page's Japanese sentences claims, as a check of the engine's state.

The checks read positions before and after a move, and never the events or the frames' code.
"""

import re
from collections import Counter
from typing import NamedTuple

from daifugo import Move, Round
from daifugo._engine.seating import TITLES

NAMES = ["あなた", "タヌキ", "ウサギ", "ミケ", "キツネ", "パンダ"]
SUITS = {"クラブ": "C", "ダイヤ": "D", "ハート": "H", "スペード": "S"}
CARD = rf"({'|'.join(SUITS)})の(10|[2-9JQKA])|ジョーカー(2枚)?"


def ranks_of(meld):
    faces = [face.removeprefix("JK=") for face in str(meld).split()]
    return [meld.rank] * meld.size if meld.kind == "set" else [face[1:] for face in faces]


def has(rank):
    return lambda meld: rank in ranks_of(meld)


def is_set(rank, *sizes):
    return lambda meld: any(ranks_of(meld) == [rank] * size for size in sizes)


# Each rule that a sentence may name: its switch, and what the meld on the table must be.
RULES = {
    "8切り": ("eight_cut", has("8")),
    "革命": ("revolution", lambda meld: meld.kind == "set" and meld.size >= 4),
    "階段革命": ("run_revolution", lambda meld: meld.kind == "run" and meld.size >= 4),
    "クーデター": ("coup", is_set("9", 3)),
    "ナナサン革命": ("triple_seven", is_set("7", 3)),
    "オーメン": ("omen", is_set("6", 3)),
    "11バック": ("jack_back", has("J")),
    "2バック": ("two_back", has("2")),
    "5飛ばし": ("five_skip", has("5")),
    "Kスキップ": ("king_skip", has("K")),
    "9リバース": ("nine_reverse", has("9")),
    "Qリバース": ("queen_reverse", has("Q")),
    "7渡し": ("seven_pass", has("7")),
    "10捨て": ("ten_discard", has("10")),
    "12ボンバー": ("queen_bomber", has("Q")),
    "スペ3返し": ("spade_three", lambda meld: str(meld) == "S3"),
    "4止め": ("four_stop", is_set("4", 2, 4)),
    "砂嵐": ("sandstorm", is_set("3", 3)),
    "救急車": ("ambulance", is_set("9", 2)),
    "ろくろ首": ("long_neck", is_set("6", 2)),
    "最強札で場流れ": ("top_clears", lambda meld: "JK" in str(meld).split()),
}
REVOLTS = ("革命", "階段革命", "クーデター", "ナナサン革命", "オーメン")

_NAME, _RULE = f"(?:{'|'.join(NAMES)})", f"(?:{'|'.join(RULES)})"
BLANKS = {
    "who": _NAME,
    "to": _NAME,
    "seats": f"{_NAME}(?:[と、]{_NAME})*",
    "rule": f"{_RULE}(?:と{_RULE})*",
    "n": r"\d+",
    "text": r"[^。！ ]+",
    "other": r"[^。！ ]+",
    "meld": r"[^。！、で ]+",
}
READERS = {
    "who": NAMES.index,
    "to": NAMES.index,
    "seats": lambda text: {NAMES.index(name) for name in re.findall(_NAME, text)},
    "n": int,
}
CLAIMS = {}


class Moment(NamedTuple):
    """One move, or a deal, where `before` has the hands as dealt."""

    before: Round
    move: Move | None
    landed: Round
    """After the move, but before any clear."""
    after: Round
    number: int
    """The round's, from 1."""
    totals: list[int]

    def changed(self, field):
        return getattr(self.before.state, field) != getattr(self.landed.state, field)

    def lost(self, seat):
        return held(self.before, seat) - held(self.after, seat)

    def has_left(self, seat):
        return self.before.state.place_of(seat) is None and seat in self.after.state.sunk

    def sets_off(self, name):
        switch, fits = RULES[name]
        return self.after.rules.in_force(switch) and fits(self.landed.state.table)

    def would_revolt(self):
        is_spared = self.after.rules.natural_revolution and "JK" in str(self.move)
        is_meld = self.move.kind in ("set", "run")
        return is_meld and not is_spared and any(map(self.sets_off, REVOLTS))


def held(round_, seat):
    return Counter(map(str, round_.hand(seat)))


def cards_in(text):
    return Counter(
        card
        for suit, rank, both in re.findall(CARD, text)
        for card in ([SUITS[suit] + rank] if suit else ["JK"] * (1 + bool(both)))
    )


def suits_in(text):
    return "".join(code for name, code in SUITS.items() if name in text)


def claim(*templates):
    def register(check):
        for template in templates:
            pattern = template.format(**{k: f"(?P<{k}>{blank})" for k, blank in BLANKS.items()})
            CLAIMS[template] = re.compile(pattern), check
        return check

    return register


def check_sentences(line, moment):
    """Hold every sentence of a line to its claim. Returns their templates."""
    templates = []
    while line := line.lstrip("。 "):
        fits = [(found, key) for key, (form, _) in CLAIMS.items() if (found := form.match(line))]
        assert fits, f"nothing checks {line}"
        found, template = max(fits, key=lambda fit: fit[0].end())
        blanks = {key: READERS.get(key, str)(text) for key, text in found.groupdict("").items()}
        for name in re.findall(_RULE, blanks.pop("rule", "")):
            assert moment.sets_off(name), found[0]
        assert CLAIMS[template][1](moment, **blanks), found[0]
        templates.append(template)
        line = line[found.end() :]
    return templates


@claim("第{n}回戦、開始！")
def _begins(now, n):
    return n == now.number and not now.after.moves


def traded(now, seat, gave, got):
    """Cards that were handed back at once are in both."""
    return held(now.before, seat) + got - gave == held(now.after, seat)


@claim("{text}を渡し、{other}をもらいました。")
def _exchanged(now, text, other):
    return traded(now, 0, cards_in(text), cards_in(other))


@claim("{who}が{to}に{text}を渡しました。")
def _handed_over(now, who, to, text):
    cards, ranking = cards_in(text), now.after.state.ranking
    is_opposite = ranking.index(who) + ranking.index(to) == len(ranking) - 1
    return is_opposite and cards and cards <= held(now.after, to) + held(now.after, who)


@claim("天変地異！ {who}と{to}の手札が総入れ替え！")
def _swapped(now, who, to):
    ranking = now.after.state.ranking
    is_weak = all(card.rank and card.rank in "345678910" for card in now.after.hand(to))
    return (who, to) == (ranking[-1], ranking[0]) and is_weak


@claim("{who}はパス")
def _passed(now, who):
    return _moved(now, who, "パス")


@claim("{who}が{meld}！")
def _played(now, who, meld):
    return _moved(now, who, meld)


@claim("{who}：{text}")
def _moved(now, who, text):
    move, ranks = now.move, re.findall("10|[2-9JQKA]", text)
    if text == "パス":
        is_named = move.kind == "pass"
    elif text.endswith("の階段"):
        shown = re.findall("JK|10|[2-9JQKA]", text)
        ends = [
            face if face == "JK" else face.removeprefix("JK=")[1:] for face in str(move).split()
        ]
        is_named = move.kind == "run" and (shown[0], shown[-1]) == (ends[0], ends[-1])
    elif text.endswith(("のペア", "枚出し")):
        is_named = ranks_of(move) == [ranks[0]] * (2 if "ペア" in text else int(ranks[1]))
    else:
        is_named = cards_in(text) == now.lost(who)
    return who == now.before.turn and is_named


@claim("オーメンで革命は起きません。")
def _is_sealed(now):
    return now.before.state.is_sealed and now.would_revolt() and not now.changed("revolution")


@claim("{text}で縛り！")
def _locked(now, text):
    return now.changed("suit_lock") and suits_in(text) == now.landed.view(0).locked_suits


@claim("数縛り！")
def _number_locked(now):
    return now.changed("number_lock") and now.landed.state.number_lock


def turned(now, revolution, is_sealed):
    state = now.after.state
    return now.changed("revolution") and (state.revolution, state.is_sealed) == (
        revolution,
        is_sealed,
    )


claim("{rule}！ 強さが逆転！")(lambda now: turned(now, True, False))
claim("革命返し！ 強さがまた逆転！")(lambda now: turned(now, False, False))
claim("{rule}！ 強さが逆転、もう革命は起きません。")(lambda now: turned(now, True, True))
claim("{rule}！ 強さがまた逆転、もう革命は起きません。")(lambda now: turned(now, False, True))
claim("{rule}！")(lambda now: now.changed("jack_back"))
claim("{rule}！ 順番が逆回りに！")(lambda now: now.changed("direction"))


@claim("{rule}！ {who}が{to}に{text}を渡しました。")
def _gave(now, who, to, text):
    cards = now.lost(who)
    is_named = cards_in(text) == cards if 0 in (who, to) else text == f"{cards.total()}枚の札"
    return is_named and held(now.after, to) - held(now.before, to) == cards


@claim("{rule}！ {who}が{text}を捨てました。")
def _discarded(now, who, text):
    return cards_in(text) == now.lost(who)


@claim("{rule}！ {who}が{text}を指名。")
def _named(now, who, text):
    return (who, str(now.move)) == (now.before.turn, f"name {text}")


@claim("{n}枚を爆破！")
def _bombed(now, n):
    return n == sum(now.lost(seat).total() for seat in now.after.state.seats)


@claim("{who}は{rule}を見送り。")
def _declined(now, who):
    return who == now.before.turn and now.before.state.choices and not now.lost(who)


@claim("{who}が上がって、{text}！")
def _went_out(now, who, text):
    state = now.after.state
    return not state.hands[who] and TITLES[len(state.hands)][state.finished.index(who)] == text


@claim("{who}(?:が{meld}で|は)反則上がり！")
def _fouled(now, who, meld):
    is_named = not meld or _moved(now, who, meld)
    return is_named and now.has_left(who) and who == now.before.turn and not now.after.hand(who)


@claim("{who}が{meld}で上がって、{text}！")
def _went_out_on(now, who, meld, text):
    return _moved(now, who, meld) and _went_out(now, who, text)


@claim("{who}は都落ち！")
def _fell(now, who):
    state = now.after.state
    return now.has_left(who) and who == state.ranking[0] and state.has_fallen


def is_reversed(now, among):
    order = [seat for seat in now.after.standings if seat in among]
    return order == [seat for seat in reversed(now.after.state.ranking) if seat in among]


@claim("下剋上！ 順位が前回とさかさまに！", "最終戦は下剋上！ 順位がさかさまになりました。")
def _rose(now):
    return is_reversed(now, now.after.state.seats)


@claim(
    "下剋上！ 反則した人以外、前回とさかさまに！",
    "最終戦は下剋上！ 反則した人以外、さかさまになりました。",
)
def _rose_after_a_foul(now):
    return now.after.state.sunk and is_reversed(now, now.after.state.finished)


@claim("{rule}！ {seats}は1回休み。")
def _skipped(now, seats):
    state = now.landed.state
    due = {seat for seat in state.seats if (state.active & ~state.passed) >> seat & 1}
    return seats == due - {state.owner, *state.waiting}


@claim("場が流れました。{who}からです。", "{rule}！ 場が流れて、{who}からです。")
def _cleared(now, who):
    return now.landed.state.table and not now.after.state.table and now.after.turn == who


@claim("第{n}回戦、終了！")
def _ended(now, n):
    return n == now.number and now.after.is_over


@claim("最終戦1位の{who}に、ボーナス{n}点！")
def _got_the_bonus(now, who, n):
    rules = now.after.rules
    is_last = now.number % rules.rounds_per_set == 0
    return is_last and (who, n) == (now.after.standings[0], rules.bonus)


@claim("第{n}セット終了！ 次は称号も交換もなしでスタート。")
def _set_ended(now, n):
    rules = now.after.rules
    return n * rules.rounds_per_set == now.number < rules.total_rounds


@claim("同点は、最終戦の順位で決着！")
def _tied(now):
    return now.number == now.after.rules.total_rounds and len(set(now.totals)) < len(now.totals)
