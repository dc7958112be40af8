// The rivals: their names, a line that is true of each one's style, and what they say around a match.

export default {
  character: {
    mouse: "ネズミ",
    rabbit: "ウサギ",
    calico: "ミケ",
    tanuki: "タヌキ",
    panda: "パンダ",
    monkey: "サル",
    fox: "キツネ",
    owl: "フクロウ",
    tiger: "トラ",
  },
  intro: {
    mouse: "路地裏の革命家。4枚そろえば崩さずに、革命をねらう。",
    rabbit: "先手必勝のせっかち。序盤から強い札をぶつけてくる。",
    calico: "気まぐれな看板猫。縛りと8切りが大好物。",
    tanuki: "ため込み上手の商人。切り札は終盤までしまっておく。",
    panda: "のんびり屋の力持ち。出すときは、まとめてどっさり。",
    monkey: "負けず嫌いの勝負師。手札のいちばん少ない相手に食らいつく。",
    fox: "化かし合いの名人。涼しい顔で革命をねらっている。",
    owl: "お屋敷の執事。縛って切って、場を仕切る。",
    tiger: "お屋敷のあるじ。上がりに近い者から、ねじ伏せる。",
  },
  speech: {
    mouse: {
      greeting: "弱い札にも、意地があるッチュ！",
      won: "路地裏をなめるなッチュ！",
      lost: "あんた、上まで行けるッチュよ",
    },
    rabbit: {
      greeting: "はやくはやく、始めよっ！",
      won: "えへへ、逃げ切り成功♪",
      lost: "とばしすぎちゃった…",
    },
    calico: {
      greeting: "好きには出させないニャ",
      won: "出直してくるニャ",
      lost: "今日は気分じゃなかっただけニャ",
    },
    tanuki: {
      greeting: "残りものには福があるポン",
      won: "まいどありだポン！",
      lost: "宝の持ちぐされだポン…",
    },
    panda: {
      greeting: "ちまちま出すの、めんどうだなぁ",
      won: "勝ったから、おやつにするぅ",
      lost: "つよいねぇ。おなかすいたぁ",
    },
    monkey: {
      greeting: "ひとり勝ちはさせねえぜ！",
      won: "ウキキ、おととい来やがれ！",
      lost: "くやしい！ もうひと勝負だ！",
    },
    fox: {
      greeting: "その強い札、いつまで強いかしら",
      won: "きれいに化かされたわね",
      lost: "あら。しっぽをつかまれたわ",
    },
    owl: {
      greeting: "当家の作法に従っていただきます",
      won: "お帰りはあちらでございます",
      lost: "お見事。どうぞお通りください",
    },
    tiger: {
      greeting: "わしの前を走れると思うなよ",
      won: "ガハハ！ 百年早いわ！",
      lost: "あっぱれ！ おぬしこそ大富豪だ",
    },
  },
};
