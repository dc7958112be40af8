// biome-ignore-all format: generated
// Generated from src/daifugo/_page/ by `python build.py protocol`. Do not edit.

/** What each of the page's own settings may be. The first is the default. */
export const CHOICES = /** @type {const} */ ({
  speed: ["normal", "slow", "fast"],
  language: [null, "ja", "en"],
  auto_pass: [false, true],
  ask_before_hint: [true, false],
  sound: [false, true],
  music: [false, true],
  deck: ["four_colours", "classic"],
  sort_by_strength: [false, true],
  strip: [true, false],
  face: ["samurai", "princess", "ninja", "elder", "shiba", "oni"],
  back: ["navy", "blossom", "bamboo", "fuji", "gold"],
  cloth: ["green", "indigo", "tatami", "wisteria"],
});

/** How long a scene lasts at each speed. */
export const SCENE_MS = /** @type {const} */ ({
  slow: 3200,
  normal: 3000,
  fast: 2200,
});
