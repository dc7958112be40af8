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
      title: "A challenge",
      same: {
        named:
          "{who} scored {n}. Can you beat that, on the same deals and against the same CPUs ({level})?",
        nameless:
          "Can you beat {n} {n|point|points} on the same deals, against the same CPUs ({level})?",
      },
      other: {
        named:
          "{who} scored {n}. Can you beat that on the same deals? It was in another version, whose CPUs ({level}) may play differently.",
        nameless:
          "Can you beat {n} {n|point|points} on the same deals? It was in another version, whose CPUs ({level}) may play differently.",
      },
      open: "Will you play the same deals, against {level} CPUs?",
      waiting:
        "You have a match waiting on these deals ({level} CPUs). It goes on where you left it.",
      daily: "These are the deals of {day}, so this will be your result for that day.",
      waits: "Your match in progress will wait in the menu.",
      in_play: "You are playing these deals now. The link's results have been added.",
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
    on_trust: "Scores are taken on trust. Past 20 people, the lowest drop out.",
    replay_of: "{who}'s match",
  },
  link: {
    paste: "Open a link",
    paste_about: "Paste the link that you were sent. The whole message will do.",
    take: "Open",
  },
  share: {
    challenge: {
      first_try: " It carries your first try at these deals.",
      pass_on: "It carries {n} people's results. Send it on, or back.",
      name: "Challenge",
      about: "The same deals and rules, with your {n} {n|point|points} to beat.",
    },
    replay: {
      name: "Link to the replay",
      about:
        "Lets a friend step through this match. After watching, their try at the challenge won't count.",
    },
    file: { name: "File", about: "The whole match, as JSON.", save: "Save" },
  },
};
