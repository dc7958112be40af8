// biome-ignore-all format: generated
// Generated from src/daifugo/_page/ by `python build.py protocol`. Do not edit.

/** What each of the page's own settings may be. The first is the default. */
export const CHOICES = /** @type {const} */ ({
  speed: ["normal", "slow", "fast"],
  language: [null, "ja", "en"],
  auto_pass: [false, true],
  sound: [false, true],
  deck: ["four_colours", "classic"],
  sort_by_strength: [false, true],
  strip: [true, false],
  face: ["samurai", "princess", "ninja", "elder", "shiba", "oni"],
});
