export default {
  confirm: {
    reset: {
      title: "Erase your records?",
      text: "This erases the records at every level, your rank, the calendar and the replays. It cannot be undone.",
      yes: "Erase",
      no: "Cancel",
    },
  },
  rank: {
    how: "How your rank moves",
    about:
      "The luck of the deals, the CPUs' level and your rank set an expected total. Beat it and your rank rises; fall short and it drops. A last place gains nothing, and deals that you had seen don't move it. A hint or giving up is free in your first three turns. After that, the unfinished rounds count as last places. Ranks count down from 10 kyu to 1 kyu, and then up from 1 dan.",
    ceiling: "{level} CPUs take you as far as {rank}.",
    own_scale: "The scale is this game's own.",
  },
  records: {
    seats: "{n} seats",
    wins: "Finished as Tycoon",
    played: "Matches",
    best: "Best total",
    average: "Average total",
    mean: "{n} pts",
    times: "{n}",
    titles: "Titles",
    recent: "Last {n} {n|match|matches}",
    empty: "You have not finished a match of this kind yet.",
    accuracy: "Accuracy",
    latest_accuracy: "Most recently {n}%. ",
    about_accuracy:
      "It tells how close your moves were to the best. Matches with hints are left out.",
    grading: "Going over your latest matches…",
    reset: "Erase records",
  },
  history: {
    empty: "Your last 20 finished matches will be listed here.",
    open_file: "Open a file",
    paste: "Paste one",
    accuracy: "Accuracy {n}%",
    hinted: "With hints",
    uncounted: "Off the record",
  },
};
