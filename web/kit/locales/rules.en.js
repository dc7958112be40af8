export default {
  rule: {
    eight_cut: {
      name: "Eight cut",
      about: "A meld with an 8 clears the table at once, and you lead again.",
      example: "clears the table",
    },
    revolution: {
      name: "Revolution",
      about: "Four of a kind reverses the order of strength. Another four restores it.",
      example: "3 is now high",
    },
    suit_lock: {
      name: "Suit lock",
      about: "Follow with the same suits, and only those may be played until the table clears.",
      example: "hearts only",
    },
    runs: {
      name: "Runs",
      about: "Three or more cards in a row, in one suit, can be played together.",
      example: "one play",
    },
    jack_back: {
      name: "Jack back",
      about: "A jack reverses the order of strength until the table clears.",
      example: "lower now wins",
    },
    five_skip: {
      name: "Five skip",
      about: "Each 5 skips one player.",
      example: "skips two players",
    },
    nine_reverse: {
      name: "Nine reverse",
      about: "A 9 reverses the direction of play.",
      example: "play turns round",
    },
    spade_three: {
      name: "Spade three",
      about: "The 3 of spades beats a single joker.",
      example: "wins, and clears",
    },
    downfall: {
      name: "Downfall",
      about: "If anyone else goes out first, the Tycoon at once becomes the Beggar.",
      example: "Example: Rich goes out first → the Tycoon is last",
    },
    foul_finish: {
      name: "Foul finish",
      about: "Going out on a forbidden card, such as a joker or a 2, puts you at the bottom.",
      example: "a foul as your last card",
    },
    lasting_pass: {
      name: "Lasting pass",
      about: "Once you pass, you get no turn until the table clears.",
      example: "pass on the 4, and miss the K",
    },
    number_lock: {
      name: "Number lock",
      about:
        "After a step of one rank, only such steps follow. With a suit lock it is a full lock.",
      example: "only a 7 follows",
    },
    blind_cards: {
      name: "Blind cards",
      about: "Everyone gets as many cards, and the rest stay face down.",
      example: "nobody ever sees them",
    },
    chosen_exchange: {
      name: "Chosen exchange",
      about: "The Tycoon and Rich choose which cards they give in the exchange.",
      example: "your pick for their best",
    },
    seven_pass: {
      name: "Seven pass",
      about: "For each 7, you may give a card to the next player.",
      example: "play the 7, give the 4",
    },
    ten_discard: {
      name: "Ten discard",
      about: "For each 10, you may discard a card.",
      example: "play the 10, drop the 4",
    },
    queen_bomber: {
      name: "Queen bomber",
      about: "For each queen, name a rank. Everyone discards all of it.",
      example: "name K, and all kings go",
    },
    run_revolution: {
      name: "Run revolution",
      about: "A run of four or more is a revolution too.",
      example: "a revolution",
    },
    strict_runs: {
      name: "Strict runs",
      about: "A run may not share a rank with the run that it beats.",
      example: "but not 4-5-6",
    },
    plain_eight_runs: {
      name: "Plain 8 in runs",
      about: "An 8 inside a run does not cut.",
      example: "play goes on",
    },
    big_sets: {
      name: "Big sets",
      about: "Jokers can stretch a set to five or six cards. That is a revolution too.",
      example: "five kings",
    },
    top_clears: {
      name: "Top clears",
      about: "Both jokers, a set of six, or a run with a joker past the top rank clears the table.",
      example: "a run past the 2",
    },
    sandstorm: {
      name: "Sandstorm",
      about: "Three 3s, without a joker, beat anything and clear the table.",
      example: "whatever the size",
    },
    ambulance: {
      name: "Ambulance",
      about: "A pair of 9s clears the table.",
      example: "clears the table",
    },
    long_neck: {
      name: "Long neck",
      about: "A pair of 6s clears the table.",
      example: "clears the table",
    },
    partial_lock: {
      name: "Partial lock",
      about: "When two sets share a suit, later sets in the trick must have that suit.",
      example: "every pair needs a heart",
    },
    king_skip: {
      name: "King skip",
      about: "Each king skips the next player.",
      example: "skips one player",
    },
    queen_reverse: {
      name: "Queen reverse",
      about: "A meld with a queen reverses the direction of play.",
      example: "play turns round",
    },
    two_back: {
      name: "Two back",
      about: "A meld with a 2 reverses the order of strength until the table clears.",
      example: "lower ranks beat the 2",
    },
    diamond_start: {
      name: "♦3 start",
      about: "In every round the holder of the 3 of diamonds leads, and must play it.",
      example: "a pair will do",
    },
    uprising: {
      name: "Uprising",
      about:
        "If the Beggar goes out first, the round ends and last round's places are reversed, fouls aside.",
      example: "the Beggar and the Tycoon swap",
    },
    upheaval: {
      name: "Upheaval",
      about: "If the Beggar holds nothing above a 10, it swaps hands with the Tycoon.",
      example: "whole hands change places",
    },
    no_exchange: {
      name: "No exchange",
      about: "No cards are exchanged. The Beggar still leads.",
      example: "play the hand you are dealt",
    },
    tribute_first: {
      name: "Tribute first",
      about: "The Tycoon and the Rich get their cards before they choose what to give.",
      example: "the same cards may go back",
    },
    plain_runs: {
      name: "Plain runs",
      about: "No rank in a run sets anything off, apart from the 8.",
      example: "no Jack back, no discard",
    },
    coup: { name: "Coup", about: "Three 9s are a revolution too.", example: "a revolution" },
    triple_seven: {
      name: "Triple seven",
      about: "Three 7s are a revolution too.",
      example: "a revolution",
    },
    omen: {
      name: "Omen",
      about: "Three 6s are a revolution, and the last of the round.",
      example: "cannot be undone",
    },
    natural_revolution: {
      name: "Natural revolution",
      about: "A meld with a joker is never a revolution.",
      example: "no revolution",
    },
    four_stop: {
      name: "Four stop",
      about: "Twice as many 4s stop one or two 8s, and take the lead.",
      example: "steals the lead",
    },
    foul_on_joker: {
      waived: "Joker finish allowed",
      name: "No joker finish",
      about: "Going out on a meld with a joker is a foul.",
      example: "a foul as the last card",
    },
    foul_on_top: {
      waived: "Top finish allowed",
      name: "No top finish",
      about: "Going out on a 2, or on a 3 in a revolution, is a foul.",
      example: "a foul as the last card",
    },
    foul_on_eight: {
      waived: "Eight finish allowed",
      name: "No eight finish",
      about: "Going out on an Eight cut is a foul.",
      example: "a foul as the last card",
    },
    foul_on_spade_three: {
      waived: "♠3 finish allowed",
      name: "No ♠3 finish",
      about: "Going out on the 3 of spades alone is a foul.",
      example: "a foul as the last card",
    },
    foul_on_jack: {
      name: "No jack finish",
      about: "Going out on a Jack back is a foul.",
      example: "a foul as the last card",
    },
  },
};
