"""What people call the parts of a position, besides their names in Python. All in lower case."""

import re

from .._values.errors import excerpt

YES = {"", "on", "true", "yes", "あり", "有り", "オン", "中"}
NO = {"off", "false", "no", "none", "empty", "clear", "-", "なし", "無し", "ナシ", "オフ", "空"}

FACTS = {
    word: name
    for name, words in {
        "hand": "手札 手持ち",
        "counts": "枚数 残り枚数 残り",
        "seat": "席",
        "turn": "手番",
        "table": "場 場札 場の札 場のカード",
        "table_seat": "出した人 出した席",
        "passed": "パス",
        "locked_suits": "縛り しばり スート縛り スートしばり マーク縛り マークしばり lock locked",
        "number_lock": "数縛り 数しばり 数字縛り 数字しばり",
        "revolution": "革命",
        "jack_back": "11バック イレブンバック jバック ジャックバック",
        "omen": "オーメン",
        "played": "出た札 出たカード 既出 捨て札 使用済み",
        "rules": "ルール",
    }.items()
    for word in words.split()
}

RULES = {
    "標準": "standard",
    "定番": "classic",
    "連盟": "federation",
    "わいわい": "party",
    "連盟ルール": "federation",
    "連盟ルール準拠": "federation",
    "8切り": "eight_cut",
    "革命": "revolution",
    "縛り": "suit_lock",
    "階段": "runs",
    "11バック": "jack_back",
    "5飛ばし": "five_skip",
    "9リバース": "nine_reverse",
    "スペ3返し": "spade_three",
    "都落ち": "downfall",
    "反則上がり": "foul_finish",
    "パス後は出せない": "lasting_pass",
    "数縛り": "number_lock",
    "片縛り": "partial_lock",
    "kスキップ": "king_skip",
    "qリバース": "queen_reverse",
    "2バック": "two_back",
    "♦3スタート": "diamond_start",
    "ブラインドカード": "blind_cards",
    "下剋上": "uprising",
    "天変地異": "upheaval",
    "交換なし": "no_exchange",
    "交換札を選ぶ": "chosen_exchange",
    "もらってから選ぶ": "tribute_first",
    "7渡し": "seven_pass",
    "10捨て": "ten_discard",
    "12ボンバー": "queen_bomber",
    "階段の重なり禁止": "strict_runs",
    "4止め": "four_stop",
    "階段の8は切らない": "plain_eight_runs",
    "階段は効果なし": "plain_runs",
    "砂嵐": "sandstorm",
    "5枚以上の組": "big_sets",
    "階段革命": "run_revolution",
    "クーデター": "coup",
    "ナナサン革命": "triple_seven",
    "オーメン": "omen",
    "最強札で場流れ": "top_clears",
    "ジョーカー革命禁止": "natural_revolution",
    "救急車": "ambulance",
    "ろくろ首": "long_neck",
    "ジョーカー上がり禁止": "foul_on_joker",
    "2上がり禁止": "foul_on_top",
    "8切り上がり禁止": "foul_on_eight",
    "スペ3上がり禁止": "foul_on_spade_three",
    "11バック上がり禁止": "foul_on_jack",
}
"""The presets and the switches."""

PARTS = {
    word: part
    for part, words in {
        "2": "二 ツー",
        "3": "三",
        "4": "四",
        "5": "五",
        "7": "七",
        "8": "八",
        "9": "九",
        "10": "十",
        "11": "j ジャック イレブン",
        "12": "q クイーン",
        "13": "k キング",
        "スペ": "スペード スペードの ♠",
        "♦": "ダイヤ ダイヤの",
        "縛り": "しばり スート縛り スートしばり マーク縛り マークしばり",
        "数": "数字",
        "切り": "切 きり ぎり",
        "飛ばし": "とばし 飛び とび スキップ",
        "渡し": "わたし",
        "捨て": "すて",
        "止め": "とめ どめ",
        "返し": "かえし がえし",
        "落ち": "おち",
        "上がり": "あがり",
        "剋": "克 こく",
        "なし": "無し ナシ",
    }.items()
    for word in (part, *words.split())
}
"""One spelling for each part of a rule's name, so that 八ぎり is 8切り and Jバック is 11バック."""


def read_number(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,4}", text):
        raise ValueError(f"{excerpt(text)} is not a number")
    return int(text)


def read_flag(text: str) -> bool:
    if text.lower() not in YES | NO:
        raise ValueError("it takes no value, or on or off")
    return text.lower() in YES
