export default {
  guide: { back: "Back to the game" },
};
