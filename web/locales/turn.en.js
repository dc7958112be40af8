export default {
  turn: {
    hand: "Your hand",
    play: "Play",
    hint: "Hint",
    skip: "Skip to the result",
    dimmed: "(cannot be played)",
    received: "(from the exchange)",
    lead: "Your turn. Lead anything you like",
    answer: "Your turn. Pick cards, or pass",
    stuck: "Your turn. You have nothing to play here, so pass",
    picked_early: "Your turn. {text}",
    readings: "These cards can be played in {n} ways",
    which_reading: "What does the joker stand for?",
    foul: "Careful: going out on this is a foul ({move})",
  },
  choice: {
    too_many: "Pick at most {n} {n|card|cards}",
    give: {
      prompt: "{rule}: give {to} up to {n} {n|card|cards}",
      exactly: "The exchange: pick {n} {n|card|cards} for {to}",
      do: "Give",
      decline: "Keep all",
    },
    discard: {
      prompt: "{rule}: discard up to {n} {n|card|cards}",
      do: "Discard",
      decline: "Keep all",
    },
    name: { prompt: "{rule}: name a rank for all to discard ({left} to go)", do: "Name it" },
  },
};
