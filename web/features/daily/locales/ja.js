export default {
  daily: {
    today: "今日の一戦 {day}",
    of: "{day}の一戦",
    play: "今日の一戦に挑戦",
    again: "もう一度遊ぶ（戦績外）",
    calendar: "結果とカレンダー",
    result: "{day}の結果",
    line: "大富豪 今日の一戦 {day} {result}（{notes}）",
    par: "達人は{n}点",
    versus: {
      missed: "達人は同じ配札で{n}点。あと{gap}点でした。",
      tied: "達人の{n}点に並びました！",
      beaten: "達人の{n}点を超えました！",
    },
    in_a_row: "{n}日連続",
    days: "{n}日",
    streak: "連続記録",
    longest: "最長記録",
    previous: "前の月",
    next: "次の月",
    about:
      "日付の下はその日の得点です。★は、あなたの席で同じ配札を遊んだ達人の点数に届いた日。配札は日本時間の0時に替わります。",
  },
  notice: { daily_in_play: "今日の一戦は、いま対戦中です。" },
};
