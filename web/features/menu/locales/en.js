export default {
  menu: {
    title: "Menu",
    daily: {
      name: "Today's match",
      new: "{day}: the same hands for everyone",
      spent: "{day}: seen already, so it won't count",
      playing: "{day}: in play",
      waiting: "{day}: carry on",
      done: "{day}: see your result",
    },
    resume: { name: "Resume", usual: "Plain table ({level})", untouched: "Just dealt" },
    new_match: { name: "New match" },
    plain: { name: "Plain table", about: "Deal now, with your usual rules" },
    rivals: { name: "Play the rivals", about: "Pick who sits with you" },
    log: { name: "This round" },
    puzzles: { name: "Puzzles" },
    lesson: { name: "Learn to play" },
    guide: { name: "How to play" },
    records: { name: "Records" },
    link: { name: "Open a link" },
    options: { name: "Options" },
  },
};
