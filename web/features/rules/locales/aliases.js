// What else people call each rule, for the search. Readings are here too, since a query is still
// kana while it is being typed. Either kana matches both.

/** @type {Record<string, string>} */
export default {
  eight_cut:
    "八切り 8切 8ぎり 8きり はちぎり はちきり やぎり 8流し 八流し 8ながし エイトカット 8cut 8stop eightender",
  revolution: "かくめい 革命返し かくめいがえし レボリューション kakumei",
  suit_lock:
    "しばり しば マーク縛り マークしばり スート縛り スートしばり スートロック 色縛り いろしばり 記号縛り shibari tight",
  runs: "かいだん シークエンス シーケンス 連番 れんばん ストレート sequence straight stairs kaidan",
  jack_back:
    "イレブンバック Jバック ジャックバック 11リターン イレバ Jリバース 11back jback elevenback",
  five_skip:
    "5スキップ 5飛び 5とび 5とばし 5跳び 五飛ばし 五飛び ごとび ごとばし ファイブスキップ 5skip",
  nine_reverse: "9リバ 九リバース きゅうリバース ナインリバース 9返し 逆回り ぎゃくまわり 9reverse",
  spade_three:
    "スペ3がえし スペード3返し スペードの3 スペ三 スペさん ♠3 ジョーカー返し spade3 3ofspades threeofspades",
  downfall: "みやこおち 都おち 都落 没落 ぼつらく 転落 miyakoochi bankruptcy",
  lasting_pass: "ぱすごはだせない パス制限 パスせいげん スルーパス禁止 パス縛り passlock",
  number_lock:
    "かずしばり 数しばり 数字縛り すうじしばり 連番縛り 階段縛り 激縛り げきしばり 激シバ 完全縛り fulllock",
  partial_lock: "かたしばり 片しばり 片シバ 部分縛り ぶぶんしばり",
  king_skip: "13スキップ キングスキップ K飛ばし Kとばし K飛び Kとび 13飛ばし 13飛び kskip 13skip",
  queen_reverse: "12リバース クイーンリバース qreverse 12reverse",
  two_back: "ツーバック にバック 2back",
  diamond_start:
    "ダイヤ3スタート ダイヤの3スタート ダイヤ3始まり ダイヤさん ダイ3 diamond3start threeofdiamonds",
  blind_cards: "伏せ札 ふせふだ 余り札 あまりふだ 抜き札",
  uprising: "下克上 げこくじょう gekokujo",
  upheaval: "てんぺんちい 手札交換",
  no_exchange: "こうかんなし カード交換なし 献上なし 搾取なし 税金なし notax",
  chosen_exchange: "こうかんふだをえらぶ カード交換 任意交換",
  tribute_first: "もらってからえらぶ 献上 けんじょう カード交換",
  seven_pass: "7わたし 七渡し ななわたし セブンパス 7あげ 7pass 7give",
  ten_discard: "10すて 十捨て じゅうすて とおすて テン捨て テンすて 10discard",
  queen_bomber:
    "Qボンバー クイーンボンバー キューボンバー じゅうにボンバー 12ボム Qボム qbomber 12bomber",
  strict_runs: "かいだんのかさなりきんし",
  plain_eight_runs: "かいだんの8はきらない 階段8切り",
  plain_runs: "かいだんはこうかなし",
  big_sets: "5まいいじょうのくみ 5枚出し 6枚出し ファイブカード",
  run_revolution: "かいだんかくめい シークエンス革命 シーケンス革命 sequencerevolution",
  coup: "9革命 9かくめい 999 coupdetat",
  triple_seven: "ななさんかくめい 73革命 7革命 777",
  omen: "6革命 6かくめい 666",
  natural_revolution: "ジョーカーかくめいきんし 純正革命",
  four_stop:
    "4どめ 4とめ 四止め よんどめ よんとめ 8切り返し 8切り止め 4ストップ 四ストップ よんストップ フォーストップ 4stop",
  top_clears: "さいきょうふだでばながれ 自動流し",
  sandstorm: "すなあらし 333 サンドストーム",
  ambulance: "きゅうきゅうしゃ 99車",
  long_neck: "ろくろくび 轆轤首 66",
  foul_finish:
    "はんそくあがり 反則あがり 禁止上がり 禁止あがり きんしあがり 上がり禁止 あがりきんし forbiddenfinish",
  foul_on_joker: "ジョーカーあがりきんし ジョーカーあがり禁止",
  foul_on_top: "2あがりきんし 2あがり禁止 3上がり禁止 最強札上がり",
  foul_on_eight: "8上がり禁止 8あがり禁止 8あがりきんし 8ぎりあがりきんし",
  foul_on_spade_three: "スペ3あがりきんし スペ3あがり禁止",
  foul_on_jack: "J上がり禁止 11上がり禁止 Jあがりきんし イレブンバック上がり禁止",
  seats:
    "にんずう 参加人数 プレイ人数 対戦人数 プレイヤー数 何人 3人対戦 4人対戦 5人対戦 6人対戦 三人 四人 五人 六人 3にん 4にん 5にん 6にん seats 3players 4players 5players 6players",
  jokers: "ジョーカーなし ジョーカーのまいすう ババ",
  rounds_per_set: "かいせんすう ラウンド数 ゲーム数 試合の長さ 1回戦だけ",
  sets: "セットすう",
  points: "得点 とくてん 点数 てんすう ポイント スコア points score",
  bonus: "ボーナス点",
  presets:
    "プリセット ひょうじゅん デフォルト ていばん クラシック れんめい 日本大富豪連盟 公式 こうしき 大会 競技 default official",
};
