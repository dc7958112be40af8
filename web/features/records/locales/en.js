export default {
  confirm: {
    reset: {
      title: "Erase your records?",
      text: "Your figures, rank, replays and calendar will all be gone. This cannot be undone.",
      yes: "Erase",
      no: "Cancel",
    },
  },
  rank: {
    how: "How your rank moves",
    about:
      "Each match has a pass mark, set by your luck, the CPUs and your rank. Beat it to rise; miss it and you drop. A last place gains nothing, and hands that you had seen don't count. Ranks go from 10 kyu to 1 kyu, then up from 1 dan.",
    about_hints:
      "A hint or a restart is free until you have taken three turns. After that, the unfinished rounds count as last places.",
    ceiling: "{level} CPUs take you as far as {rank}.",
    own_scale: "The scale is this game's own.",
  },
  records: {
    tabs: { figures: "Stats", history: "Past matches", calendar: "Calendar" },
    seats: "{n} seats",
    wins: "Finished as Tycoon",
    played: "Matches",
    best: "Best total",
    average: "Average total",
    mean: "{n} pts",
    times: "{n}",
    titles: "Final titles",
    recent: "Last {n} {n|match|matches}",
    empty: "No matches yet.",
    accuracy: "Accuracy",
    latest_accuracy: "Last time {n}%. ",
    about_accuracy: "How close your moves were to the best, in matches without hints.",
    grading: "Going over your latest matches…",
    reset: "Erase records",
  },
  history: {
    empty: "Your last 20 matches will be listed here.",
    open_file: "Open a file",
    paste: "Paste one",
    accuracy: "Accuracy {n}%",
    hinted: "With hints",
    other_table: "With friends",
    uncounted: "Not counted",
  },
  daily: {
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
};
