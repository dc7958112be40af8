export default {
  confirm: {
    rules_link: {
      title: "Play by these rules?",
      keep: "Make them my rules",
      once: "If off, they are for this match only.",
      yes: "Start",
      no: "Cancel",
    },
    played: { title: "Friends' results", yes: "Play again (won't count)", no: "Close" },
    challenge: {
      title: "A challenge!",
      same: {
        named:
          "{who} scored {n}. Can you beat that, with the same hands and the same CPUs ({level})?",
        nameless:
          "Can you beat {n} {n|point|points} with the same hands and the same CPUs ({level})?",
      },
      other: {
        named:
          "{who} scored {n}. Can you beat that with the same hands? It was in another version, whose CPUs ({level}) may play differently.",
        nameless:
          "Can you beat {n} {n|point|points} with the same hands? It was in another version, whose CPUs ({level}) may play differently.",
      },
      open: "Will you play the same hands, against {level} CPUs?",
      waiting: "Your match with these hands ({level} CPUs) goes on where you left it.",
      daily: "These are the hands of {day}, so this counts as that day's match.",
      waits: "Your match in progress will wait in the menu.",
      in_play: "You are playing these hands now. The new results are added.",
      yes: "Accept",
      no: "Cancel",
    },
  },
  friends: {
    title: "Friends' results",
    name: "Name",
    name_limit: "Optional, up to {n} characters",
    name_about: "Your challenge and replay links carry it.",
    target: "Beat {n}",
    target_of: "Beat {n} ({who})",
    versus: {
      missed: "You fell short of the {n} to beat.",
      tied: "You matched the {n} to beat.",
      beaten: "You beat the target of {n}!",
    },
    place: "#{n}",
    by_round: "Place in each round:",
    on_trust: "Scores are taken on trust. The table holds 20 people.",
    replay_of: "{who}'s match",
  },
  link: {
    paste: "Open a link",
    paste_about: "Paste the link that you were sent. The whole message will do.",
    take: "Open",
  },
  share: {
    challenge: {
      send: "Send a challenge",
      alone: {
        about: "Your friend gets the same hands, and your {n} {n|point|points} to beat.",
        text: "I scored {n} at Daifugo. Can you beat that with the same hands?",
      },
      hinted: {
        about: "Your friend gets the same hands, and sees your {n}, made with hints.",
        text: "I scored {n} at Daifugo, with hints. Can you beat that with the same hands?",
      },
      pass_on: {
        about: "Send all {n} results on to someone new, or back.",
        text: "{n} of us have played these hands of Daifugo. Your turn!",
      },
      first_try: "It carries your first try.",
    },
    more: "Replay and file",
    replay: {
      send: "Send the replay",
      text: "Watch this match of Daifugo!",
      about: "Whoever watches the replay first can't post a score that counts.",
    },
    save: "Save as a file",
  },
};
