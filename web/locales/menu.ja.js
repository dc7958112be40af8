import lesson from "./lesson.ja.js";
import puzzles from "./puzzles.ja.js";

export default {
  ...lesson,
  ...puzzles,
  guide: { back: "ゲームに戻る" },
  menu: {
    title: "メニュー",
    new_match: { name: "新しい試合", about: "配り直して、第1回戦から" },
    daily: { name: "今日の配札", about: "今日だけ、みんな同じ手札で勝負（標準ルール）" },
    puzzles: { name: "詰め大富豪", about: "必ず上がれる手順を見つけるパズル" },
    log: { name: "この回戦の記録", about: "出た札の一覧と、ここまでの流れ" },
    records: { name: "戦績", about: "CPUの強さごとの成績" },
    history: { name: "これまでの試合", about: "リプレイ・振り返り・共有" },
    options: { name: "設定", about: "自動パス・札の見た目・言語・バックアップ" },
    lesson: { name: "はじめての大富豪", about: "遊びながら覚える、3分のレッスン" },
    guide: { name: "遊び方", about: "ルール、コツ、よくある質問" },
  },
};
