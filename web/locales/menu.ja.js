import lesson from "./lesson.ja.js";
import puzzles from "./puzzles.ja.js";

export default {
  ...lesson,
  ...puzzles,
  guide: { back: "ゲームに戻る" },
  menu: {
    title: "メニュー",
    groups: { play: "遊ぶ", learn: "学ぶ", records: "記録", options: "その他" },
    daily: {
      name: "今日の一戦",
      new: "{day}・みんな同じ配札で、達人の点数に挑戦",
      spent: "{day}・配札を見たので、戦績外になります",
      playing: "{day}・いま対戦中です",
      waiting: "{day}・続きから再開",
      done: "{day}・挑戦済み。結果を見る",
    },
    resume: { name: "中断中の試合に戻る", usual: "通常の試合" },
    friends: { name: "みんなの成績", about: "この配札で遊んだ人の点数" },
    new_match: { name: "新しい試合", about: "配り直して最初から" },
    log: { name: "この回戦の記録", about: "出た札と流れ" },
    puzzles: { name: "詰め大富豪", about: "必ず上がれる手順を見つけるパズル" },
    lesson: { name: "はじめての大富豪", about: "3分のレッスン" },
    guide: { name: "遊び方", about: "ルールとコツ" },
    records: { name: "戦績", about: "段級位と、CPUの強さごとの成績" },
    history: { name: "これまでの試合", about: "振り返り・共有" },
    calendar: { name: "カレンダー", about: "今日の一戦の記録" },
    link: { name: "リンクを開く", about: "届いたリンクを貼り付け" },
    options: { name: "設定", about: "名前・自動パス・見た目・言語・バックアップ" },
  },
};
