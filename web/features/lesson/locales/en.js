export default {
  turn: {
    play_these: "Your turn. Play the glowing cards",
    pass_now: "Your turn. Pass this time",
  },
  lesson: {
    leave: "Leave the lesson",
    progress: "Lesson progress",
    no_pass: "You could pass, but this is a chance to play. Tap what glows, then press Play.",
    begin: "Start the match",
    resume: "Back to the match",
    beat: {
      name: "Basics.",
      task: "Welcome! Be first to empty your hand. To beat the 4, tap your 6, then Play.",
      slip: "Anything above a 4 would do, but let's use the 6.",
      put_back: " Tap a card again to put it back.",
      done: "That's it! In turn, everyone tries to top the last card.",
    },
    pass: {
      name: "Passing.",
      task: "The 3 is weakest. A 2 beats an ace, and only a joker (★) beats a 2. So press Pass.",
      slip: "A 2 is above kings and aces. Only a joker beats it, so press Pass.",
      done: "When all the others pass, the table clears and whoever played last leads.",
    },
    pair: {
      name: "Pairs.",
      task: "The table cleared, and Calico led two 5s. A pair needs a pair: play your 7s.",
      slip: "Only a stronger pair beats a pair. Pick both of your 7s.",
      done: "Well done! Cards of one rank go together, and a joker stands in for any card.",
    },
    save: {
      name: "Holding back.",
      task: "You may pass even when you could play. Save your four kings, and press Pass.",
      slip: "Two kings would win, but all four can do far more. Press Pass for now.",
      done: "The table clears again. Now watch the suits.",
    },
    lock: {
      name: "Suit lock.",
      task: "Two hearts in a row: only hearts may follow until the table clears. Play your 5.",
      slip: "Under this lock, only hearts will do. Start with the 5 of hearts.",
      done: "Exactly! Anyone without a heart has to pass.",
    },
    eight: {
      name: "Eight cut.",
      task: "An 8 clears the table, and you lead. Drag your 8 of hearts up, and let go!",
      slip: "Another card might be beaten. The 8 of hearts is sure to clear the table.",
      done: "The table clears, and the lock ends with it.",
    },
    run: {
      name: "Runs.",
      task: "Your lead! Three or more in a row, in one suit, are a run. Play 9, 10 and J.",
      slip: "A run is one suit, in order. Pick all three: the 9, 10 and J of clubs.",
      done: "Three at once! Only a stronger run of the same length beats it.",
    },
    revolution: {
      name: "Revolution.",
      task: "Now for those kings. Four of a kind starts a revolution: play all four!",
      slip: "A revolution takes four of a kind. Pick all four kings.",
      done: "The order turns upside down! For this round, 3 is high and 2 is low.",
    },
    reversed: {
      name: "Upside down.",
      task: "Your 3 is strong now, and your ace weak. Lead the ace, and keep the 3.",
      slip: "A weak card is hard to play last. Get rid of the ace first.",
      done: "A jack on an ace, a 9 on a jack: lower is stronger now.",
    },
    out: {
      name: "Going out.",
      task: "Your last card, the lowly 3, is now the best. Play it to go out!",
      slip: "Tap your last card, then press Play.",
      done: "Congratulations, you are first! Let's see how the others finish.",
    },
    titles: {
      name: "You are the Tycoon!",
      rest: "Next come Rich, Poor and Beggar. Next round, your title pays off.",
      next: "On to round 2",
    },
    exchange: {
      name: "The exchange.",
      rest: "You get the Beggar's two best cards for your two worst. Rich and Poor swap one.",
      next: "Got it",
    },
    farewell: {
      name: "You're ready!",
      rest: "The most points over all rounds wins. When in doubt, press Hint. Good luck!",
    },
  },
};
