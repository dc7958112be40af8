export default {
  confirm: {
    restart: {
      title: "Start over?",
      play: "The match in progress will end, and will not count in your records.",
      try: "The match in progress will end. It is your only try at these deals that counts.",
      daily:
        "Today's match will end, and a new match will begin. It is your only try today that counts.",
      yes: "Start over",
      no: "Cancel",
    },
    give_up: {
      title: "Give up this match?",
      text: "It waits in round {round}, with {n} {n|point|points}. It will not be in your records, and you cannot go back to it.",
      yes: "Give it up",
      no: "Cancel",
    },
  },
  results: {
    round: "Round {round}",
    final: "Match over",
    champion: "You are the champion!",
    placed: "You finish No. {n}",
    bonus: "{who}: +{n} for winning the last round.",
    set_ended: "Set {n} is over. The next starts with no titles or exchange.",
    tie: "A tie goes to the better place in the last round.",
    you_won: "You are the {title}!",
    you_are: "Your title: {title}",
    next: "Next round",
    resume: "Resume",
    again: "Play again",
    uncounted: "You have seen these deals, so this match is off the record.",
  },
  rank: {
    change: "{n}",
    up: { kyu: "Promoted!", dan: "Promoted!" },
    down: { kyu: "Demoted", dan: "Demoted" },
    expected: "Expected at your rank: {n} pts",
    forfeit:
      "For your rank, every unfinished round counts as a last place. You lose {n} rating {n|point|points}.",
    held_by: {
      forfeit: "At your hint, the unfinished rounds counted as last places",
      last: "A last place gains nothing",
      seen: "Seen deals: this match is off the record",
      hinted: "A match with hints doesn't move it",
      ceiling: "{level} CPUs take you no higher",
      unrated: "This match doesn't move it",
    },
  },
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
  },
  notice: {
    waiting: "Your other match is waiting in the menu.",
    daily_in_play: "You are already playing today's match.",
  },
};
