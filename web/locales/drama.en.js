export default {
  results: {
    round: "Round {round}",
    final: "Final result",
    you_won: "You are the {title}!",
    you_are: "Your title: {title}",
    title: "Title",
    player: "Player",
    this_round: "Round",
    last_round: "Last",
    total: "Total",
    next: "Next round",
    again: "Play again",
    beaten: "You beat the target of {n}!",
    tied: "You matched the target of {n}.",
    missed: "You fell short of the target of {n}.",
    uncounted: "You have seen these deals, so this match is off the record.",
  },
};
