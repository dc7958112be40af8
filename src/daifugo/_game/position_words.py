"""What people call the parts of a position, besides their names in Python. All in lower case."""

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
        "locked_suits": "縛り しばり スート縛り マーク縛り lock locked",
        "number_lock": "数縛り",
        "revolution": "革命",
        "jack_back": "11バック イレブンバック jバック",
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
}
"""The presets and the switches."""
