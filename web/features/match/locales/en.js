export default {
  confirm: {
    restart: {
      title: "Start over?",
      text: "A new match will take the place of this one.",
      yes: "Start over",
      no: "Cancel",
    },
    keeps_level: {
      title: "Change the CPUs?",
      text: "A challenge is played against your friend's CPUs. It will wait, and a new match will begin.",
      yes: "New match",
      no: "Keep playing",
    },
    give_up: {
      title: "Give up this match?",
      text: "It is in round {round}, with {n} {n|point|points}. It won't count, and you can't go back to it.",
      shared: "These hands won't count if you play them again.",
      yes: "Give it up",
      no: "Cancel",
    },
  },
  results: {
    round: "Round {round}",
    final: "Final result",
    champion: "You are the champion!",
    placed: "You finish #{n}",
    bonus: "{who} won the last round, and a bonus of {n}!",
    set_ended: "Set {n} is over. The next starts with no titles or exchange.",
    tie: "A tie goes to the better place in the last round.",
    you_won: "You are the {title}!",
    you_are: "Your title: {title}",
    next: "On to round {n}",
    resume: "Resume",
    again: "Play again",
    more_to_play: "Try Classic: Downfall, and a chosen exchange.",
    classic: "Classic",
    journey: "Journey",
    more: "Details",
    more_title: "The match",
    uncounted: "You have seen these hands, so this match won't count.",
  },
  rank: {
    unrated: "Unrated",
  },
  notice: {
    waiting: "Your other match is waiting in the menu.",
  },
};
