export default {
  turn: { first_download: "Fetching about 5 MB, this once only" },
  app: {
    title: "Daifugo",
    tagline: "Be first to shed all your cards",
    dealing: "Dealing…",
    resuming: "Picking up your match…",
    licenses: "Licences",
  },
  notice: {
    offline: "Ready to play offline",
    update: "A new version is ready. Your match will carry over.",
    update_action: "Update",
    unsaved: "Cannot save: storage is full or blocked. You can play on, but closing loses it.",
    aside: "Some saved data could not be read. It is kept aside, and Options can export it.",
    entries: "Some entries were damaged, and are kept aside. The rest are whole.",
    recovered: "The game stopped, and has resumed from the last move.",
  },
  tabs: {
    title: "The match is open in another tab",
    text: "Only one tab plays at a time.",
    take_over: "Continue here",
  },
  failure: {
    title: "The game cannot go on",
    retry: "Try again",
    download: "A file could not be loaded. Check your connection.",
    stalled: "Loading seems to have stalled. Check your connection.",
    unsupported: "This browser has no WebAssembly. Update it, or check its settings.",
    python: "The game engine hit an error. Your match is saved up to the last move.",
    crashed: "The game engine stopped. Your match is saved up to the last move.",
    page: "The page hit an error. Your match is saved up to the last move.",
  },
};
