export default {
  guide: { back: "ゲームに戻る" },
};
