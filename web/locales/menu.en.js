import lesson from "./lesson.en.js";
import puzzles from "./puzzles.en.js";

export default {
  ...lesson,
  ...puzzles,
  guide: { back: "Back to the game" },
  menu: {
    title: "Menu",
    new_match: { name: "New match", about: "A fresh deal, from round 1" },
    daily: { name: "Deals of the day", about: "The same cards for everyone, under standard rules" },
    puzzles: { name: "Puzzles", about: "Find the sure way to go out" },
    log: { name: "This round", about: "The cards played, and every move so far" },
    records: { name: "Records", about: "Your results at each CPU level" },
    history: { name: "Past matches", about: "Replay, review and share" },
    options: { name: "Options", about: "Auto-pass, cards, language and backup" },
    lesson: { name: "Learn to play", about: "A lesson at the table, in three minutes" },
    guide: { name: "How to play", about: "Rules, tips and questions" },
  },
};
