import lesson from "./lesson.en.js";
import puzzles from "./puzzles.en.js";

export default {
  ...lesson,
  ...puzzles,
  guide: { back: "Back to the game" },
  menu: {
    title: "Menu",
    groups: { play: "Play", learn: "Learn", records: "Records", options: "More" },
    daily: {
      name: "Today's match",
      new: "{day}: the same deals for everyone",
      spent: "{day}: you have seen the deals, so it won't count",
      playing: "{day}: you are playing it",
      waiting: "{day}: go on where you left it",
      done: "{day}: played. See your result",
    },
    resume: { name: "Back to a waiting match", usual: "Your own match" },
    friends: { name: "Friends' results", about: "Who has played these deals" },
    new_match: { name: "New match", about: "A fresh deal" },
    log: { name: "This round", about: "Cards and moves" },
    puzzles: { name: "Puzzles", about: "Find the sure way to go out" },
    lesson: { name: "Learn to play", about: "In three minutes" },
    guide: { name: "How to play", about: "Rules and tips" },
    records: { name: "Records", about: "Your rank and your results" },
    history: { name: "Past matches", about: "Review and share" },
    calendar: { name: "Calendar", about: "The days you played" },
    link: { name: "Open a link", about: "Paste one that you were sent" },
    options: { name: "Options", about: "Name, auto-pass, cards, language, backup" },
  },
};
