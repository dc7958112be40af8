export default {
  results: {
    round: "第{round}回戦の結果",
    final: "最終結果",
    you_won: "あなたが{title}！",
    you_are: "あなたは{title}",
    title: "称号",
    player: "名前",
    this_round: "今回",
    last_round: "最終戦",
    total: "合計",
    next: "次の回戦へ",
    again: "もう一試合",
    beaten: "目標の{n}点を超えました！",
    tied: "目標の{n}点に並びました。",
    missed: "目標の{n}点には届きませんでした。",
    uncounted: "見たことのある配札なので、戦績には入りません。",
  },
};
