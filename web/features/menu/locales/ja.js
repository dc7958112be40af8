export default {
  menu: {
    title: "メニュー",
    daily: {
      name: "今日の一戦",
      new: "{day}・みんな同じ手札で勝負！",
      spent: "{day}・手札を見たので記録なし",
      playing: "{day}・対戦中",
      waiting: "{day}・続きから",
      done: "{day}・結果を見る",
    },
    resume: { name: "続きから", usual: "いつもの卓（{level}）", untouched: "まだ配ったばかり" },
    new_match: { name: "新しい試合" },
    plain: { name: "いつもの卓", about: "いつものルールで、すぐに始める" },
    rivals: { name: "ライバルと対戦", about: "好きな相手を選んで勝負" },
    log: { name: "ここまでの流れ" },
    puzzles: { name: "詰め大富豪" },
    lesson: { name: "はじめての大富豪" },
    guide: { name: "遊び方" },
    records: { name: "戦績" },
    link: { name: "リンクを開く" },
    options: { name: "設定" },
  },
};
