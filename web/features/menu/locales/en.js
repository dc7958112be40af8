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
    resume: { name: "Resume", usual: "Plain table ({level})" },
    friends: { name: "Friends' results", about: "Who has played these hands" },
    new_match: { name: "New match" },
    log: { name: "This round" },
    puzzles: { name: "Puzzles" },
    lesson: { name: "Learn to play" },
    guide: { name: "How to play" },
    records: { name: "Records" },
    link: { name: "Open a link" },
    options: { name: "Options" },
  },
};
