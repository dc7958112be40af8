export default {
  rule: {
    eight_cut: {
      name: "8切り",
      about: "8を出すとすぐに場が流れて、また自分から。",
      example: "ここで場が流れる",
    },
    revolution: {
      name: "革命",
      about: "同じ数字を4枚出すと、強さが逆転！ もう一度起きれば元どおり。",
      example: "3が最強、2が最弱に",
    },
    suit_lock: {
      name: "縛り",
      about: "同じマークが続くと、場が流れるまでそのマークしか出せません。",
      example: "3人目もハートだけ",
    },
    runs: {
      name: "階段",
      about: "同じマークで3枚以上続いた数字を、まとめて出せます。",
      example: "3枚まとめて出せる",
    },
    jack_back: {
      name: "11バック",
      about: "Jを出すと、場が流れるまで強さが逆転。",
      example: "Jのあとは小さい数字",
    },
    five_skip: {
      name: "5飛ばし",
      about: "5を出すと、その枚数だけ次の人の番を飛ばします。",
      example: "2人飛ばす",
    },
    nine_reverse: {
      name: "9リバース",
      about: "9を出すと、順番が逆回りに。",
      example: "ここから逆回り",
    },
    spade_three: {
      name: "スペ3返し",
      about: "1枚で出されたジョーカーには、スペードの3で勝てます。",
      example: "返して場が流れる",
    },
    downfall: {
      name: "都落ち",
      about: "1番に上がれなかった大富豪は、その場で大貧民に転落！",
      example: "先を越された大富豪は最下位",
    },
    foul_finish: {
      name: "反則上がり",
      about: "ジョーカーや2など、禁止の札で上がると反則。下位に転落！",
      example: "最後の1枚だと反則",
    },
    lasting_pass: {
      name: "パス後は出せない",
      about: "一度パスすると、場が流れるまで番が回ってきません。",
      example: "4でパスしたら、Kにも出せない",
    },
    number_lock: {
      name: "数縛り",
      about: "1つ違いの数字が続くと、その後も1つずつ。縛りと重なると激縛りです。",
      example: "次は7だけ",
    },
    blind_cards: {
      name: "ブラインドカード",
      about: "全員に同じ枚数を配り、余った札は伏せたままにします。",
      example: "最後までだれにも見えない",
    },
    chosen_exchange: {
      name: "交換札を選ぶ",
      about: "カード交換で、大富豪と富豪は渡す札を自分で選びます。",
      example: "いらない札で、最強の札をもらう",
    },
    seven_pass: {
      name: "7渡し",
      about: "7を出すと、その枚数まで手札を次の人に渡せます。",
      example: "7を出して、4を渡す",
    },
    ten_discard: {
      name: "10捨て",
      about: "10を出すと、その枚数まで手札を捨てられます。",
      example: "10を出して、4を捨てる",
    },
    queen_bomber: {
      name: "12ボンバー",
      about: "Qを出すと、その枚数だけ数字を指名し、全員がその数字を捨てます。",
      example: "Kを指名して捨てさせる",
    },
    run_revolution: {
      name: "階段革命",
      about: "4枚以上の階段でも革命が起きます。",
      example: "これも革命",
    },
    strict_runs: {
      name: "階段の重なり禁止",
      about: "場の階段と数字が重なる階段は出せません。",
      example: "4-5-6は出せない",
    },
    plain_eight_runs: {
      name: "階段の8は切らない",
      about: "階段に入っている8では、8切りになりません。",
      example: "場は流れない",
    },
    big_sets: {
      name: "5枚以上の組",
      about: "ジョーカーを足して、5枚や6枚の組を出せます。これも革命！",
      example: "Kの5枚出し",
    },
    top_clears: {
      name: "最強札で場流れ",
      about:
        "ジョーカー2枚、6枚出し、最強の数字の先をジョーカーで延ばした階段は、すぐ場が流れます。",
      example: "2の先まで届く階段",
    },
    sandstorm: {
      name: "砂嵐",
      about: "ジョーカーなしの3の3枚出しは、どんな札にも勝って場を流します。",
      example: "枚数が違っても勝てる",
    },
    ambulance: {
      name: "救急車",
      about: "9のペアを出すと、場が流れます。",
      example: "ここで場が流れる",
    },
    long_neck: {
      name: "ろくろ首",
      about: "6のペアを出すと、場が流れます。",
      example: "ここで場が流れる",
    },
    partial_lock: {
      name: "片縛り",
      about: "2〜3枚出しで一部のマークが続くと、そのマークを含む札しか出せません。",
      example: "ハートを含むペアだけ",
    },
    king_skip: {
      name: "Kスキップ",
      about: "Kを出すと、その枚数だけ次の人の番を飛ばします。",
      example: "1人飛ばす",
    },
    queen_reverse: {
      name: "Qリバース",
      about: "Qを出すと、順番が逆回りに。",
      example: "ここから逆回り",
    },
    two_back: {
      name: "2バック",
      about: "2を出すと、場が流れるまで強さが逆転。",
      example: "2のあとは小さい数字",
    },
    diamond_start: {
      name: "♦3スタート",
      about: "毎回、ダイヤの3を持つ人が親。最初はその札を入れて出します。",
      example: "ペアで出してもOK",
    },
    uprising: {
      name: "下剋上",
      about: "大貧民が1番に上がればそこで決着！ 順位は前回とさかさまに（反則した人は除く）。",
      example: "大貧民が大富豪に、大富豪が大貧民に",
    },
    upheaval: {
      name: "天変地異",
      about: "大貧民の手札が10以下だけなら、大富豪と手札をまるごと入れ替えます。",
      example: "手札を総取り替え",
    },
    no_exchange: {
      name: "交換なし",
      about: "カード交換をしません。親はいつもどおり大貧民から。",
      example: "配られた手札で勝負",
    },
    tribute_first: {
      name: "もらってから選ぶ",
      about: "大富豪と富豪は、先に札をもらってから返す札を選べます。",
      example: "もらった札を返してもOK",
    },
    plain_runs: {
      name: "階段は効果なし",
      about: "階段の中の数字は、8切りのほかは効果なし。",
      example: "11バックも10捨てもなし",
    },
    coup: { name: "クーデター", about: "9の3枚出しでも革命が起きます。", example: "これも革命" },
    triple_seven: {
      name: "ナナサン革命",
      about: "7の3枚出しでも革命が起きます。",
      example: "これも革命",
    },
    omen: {
      name: "オーメン",
      about: "6の3枚出しで革命！ そのあとは決着まで、革命が起きません。",
      example: "革命返しはできない",
    },
    natural_revolution: {
      name: "ジョーカー革命禁止",
      about: "ジョーカーを混ぜて出しても、革命にはなりません。",
      example: "革命にならない",
    },
    four_stop: {
      name: "4止め",
      about: "1〜2枚の8切りは、倍の枚数の4で止めて、親を奪えます。",
      example: "8切りを止めて自分が親",
    },
    foul_on_joker: {
      waived: "ジョーカー上がりOK",
      name: "ジョーカー上がり禁止",
      about: "ジョーカーを含む札で上がると反則です。",
      example: "最後に出すと反則",
    },
    foul_on_top: {
      waived: "2上がりOK",
      name: "2上がり禁止",
      about: "2（革命中は3）を含む札で上がると反則です。",
      example: "最後に出すと反則",
    },
    foul_on_eight: {
      waived: "8切り上がりOK",
      name: "8切り上がり禁止",
      about: "8切りで上がると反則です。",
      example: "最後に出すと反則",
    },
    foul_on_spade_three: {
      waived: "スペ3上がりOK",
      name: "スペ3上がり禁止",
      about: "スペードの3を1枚で出して上がると反則です。",
      example: "最後に出すと反則",
    },
    foul_on_jack: {
      name: "11バック上がり禁止",
      about: "11バックで上がると反則です。",
      example: "最後に出すと反則",
    },
  },
};
