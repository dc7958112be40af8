export default {
  guide: { back: "Back" },
};
