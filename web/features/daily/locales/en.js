export default {
  daily: {
    today: "Today's match, {day}",
    of: "The match of {day}",
    play: "Play today's match",
    again: "Play again (won't count)",
    calendar: "Result and calendar",
    result: "Your result on {day}",
    line: "Daifugo daily {day} {result} ({notes})",
    par: "par {n}",
    versus: {
      missed: "Par is Master's {n}. You were {gap} short.",
      tied: "You made par, Master's {n}!",
      beaten: "You beat par, Master's {n}!",
    },
    in_a_row: "{n}-day streak",
    days: "{n} {n|day|days}",
    streak: "Streak",
    longest: "Longest",
    previous: "Previous month",
    next: "Next month",
    about:
      "Under each date is your total. ★ marks par or better: what Master scores in your seat on the same deals. The deals change at midnight in Japan.",
  },
  notice: { daily_in_play: "You are already playing today's match." },
};
