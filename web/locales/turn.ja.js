export default {
  turn: {
    hand: "あなたの手札",
    play: "出す",
    hint: "ヒント",
    skip: "結果まで早送り",
    dimmed: "（出せません）",
    received: "（もらった札）",
    lead: "あなたの番です。好きな札から出せます",
    answer: "あなたの番です。札を選ぶか、パスしてください",
    stuck: "あなたの番です。出せる札がないので、パスしてください",
    picked_early: "あなたの番です。{text}",
    readings: "ジョーカーの使い方が{n}通りあります",
    which_reading: "ジョーカーをどう使いますか？",
    foul: "注意：{move}で上がると反則です",
  },
  choice: {
    too_many: "選べるのは{n}枚までです",
    give: {
      prompt: "{rule}：{to}に渡す札を{n}枚まで選べます",
      exactly: "カード交換：{to}に渡す札を{n}枚選んでください",
      do: "渡す",
      decline: "渡さない",
    },
    discard: { prompt: "{rule}：捨てる札を{n}枚まで選べます", do: "捨てる", decline: "捨てない" },
    name: { prompt: "{rule}：全員に捨てさせる数字は？（あと{left}回）", do: "指名する" },
  },
};
