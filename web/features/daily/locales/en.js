export default {
  daily: {
    today: "Today's match, {day}",
    of: "The match of {day}",
    play: "Play today's match",
    calendar: "Send result",
    versus: {
      missed: "Master scored {n} with these hands. You were {gap} short.",
      tied: "You matched Master's {n}!",
      beaten: "You beat Master's {n}!",
    },
    in_a_row: "{n}-day streak",
    again: "Play again (won't count)",
    line: "Daifugo daily {day} {result} ({notes})",
    par: "Master scored {n}",
    days: "{n} {n|day|days}",
    streak: "Streak",
    longest: "Longest",
    previous: "Previous month",
    next: "Next month",
    about:
      "★ marks a day when you matched or beat Master on the same hands. New hands come at midnight in Japan.",
  },
  share: { daily: { send: "Send your result" } },
  notice: { daily_in_play: "You are already playing today's match." },
};
