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
  music_declined: [false, true],
  deck: ["four_colours", "classic"],
  sort_by_strength: [false, true],
  strip: [true, false],
  face: ["samurai", "princess", "ninja", "elder", "shiba", "oni"],
  back: ["navy", "blossom", "bamboo", "fuji", "gold"],
  cloth: ["green", "indigo", "tatami", "wisteria"],
  room: ["parlour", "alley", "tenement", "stall", "bathhouse", "ferry", "teahouse", "storehouse", "fireworks", "gate", "mansion"],
});

/** How long a scene lasts at each speed. */
export const SCENE_MS = /** @type {const} */ ({
  slow: 3200,
  normal: 3000,
  fast: 2200,
});

/** How long a cut-in shows, by size and speed. */
export const CUT_INS_MS = /** @type {const} */ ({
  small: {"slow": 1400, "normal": 1100, "fast": 900},
  medium: {"slow": 1800, "normal": 1500, "fast": 1200},
  large: {"slow": 2500, "normal": 2100, "fast": 1700},
});
