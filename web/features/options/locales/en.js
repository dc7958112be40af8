export default {
  confirm: {
    import_settings: {
      title: "Import the settings too?",
      text: "The backup's rules, level and options would replace yours.",
      yes: "Settings too",
      no: "Keep mine",
    },
  },
  options: {
    face: "Your face",
    faces: {
      samurai: "Samurai",
      princess: "Princess",
      ninja: "Ninja",
      elder: "Elder",
      shiba: "Shiba",
      oni: "Ogre",
    },
    deck: "Suit colours",
    decks: { four_colours: "Four colours", classic: "Red and black" },
    sort_by_strength: {
      name: "Sort by strength",
      about: "Turn my hand round whenever the order is reversed.",
    },
    strip: {
      name: "Show the order",
      about: "Show the ranks from weakest to strongest, as they stand now.",
    },
    auto_pass: { name: "Auto-pass", about: "Pass for me when I have nothing to play." },
    ask_before_hint: {
      name: "Ask before a hint",
      about: "Once in each match that counts for your rank.",
    },
    music: { name: "Music", about: "A koto tune that follows the game." },
    sound: {
      name: "Sound",
      about:
        "Card sounds and fanfares, with vibration where the device has it. On an iPhone, turn the silent switch off.",
    },
    language: "Language / 言語",
    languages: { ja: "日本語", en: "English" },
  },
  data: {
    title: "Backup",
    about: "Carry your records, settings and unfinished matches to another device or browser.",
    export: "Export",
    import: "Import",
    export_aside: "Export the data that could not be read",
  },
  import: {
    title: "Imported",
    nothing: "There was nothing new to add.",
    added: {
      progress: "Carried {n} unfinished {n|match|matches} on to where the backup had come.",
      results: "Added {n} {n|match|matches} to your records.",
      matches: "Added {n} unfinished {n|match|matches}, waiting in the menu.",
      puzzles: "Updated {n} {n|puzzle|puzzles}.",
      friends: "Added {n} {n|result|results} of friends.",
    },
    left_out: {
      matches: "No room for {n} more waiting {n|match|matches}.",
      seen: "No room for {n} more {n|set|sets} of seen hands.",
      puzzles: "No room for {n} more missed {n|way|ways} out.",
      friends: "No room for {n} more {n|result|results} of friends.",
    },
    finished: "{n} unfinished {n|match|matches} had been played to the end in the backup.",
    parted:
      "{n} unfinished {n|match|matches} went another way in the backup. This device's was kept.",
    twice: {
      own: "Both devices finished {n} {n|match|matches} on the same hands. This device's result counts: the first without hints.",
      theirs:
        "Both devices finished {n} {n|match|matches} on the same hands. The backup's result counts: the first without hints.",
    },
    second_tries:
      "{n} unfinished {n|match|matches} will no longer count: you have already played those hands.",
    damaged: "{n} damaged {n|entry|entries} could not be read.",
    settings: "Took the backup's settings. Its rules and level apply from your next match.",
    name: "Your name is now “{name}”.",
    rank: {
      same: "Your rank stays at {standing}.",
      up: "Your rating rose by {n}, and your rank is {standing}.",
      down: "Your rating fell by {n}, and your rank is {standing}.",
    },
  },
};
