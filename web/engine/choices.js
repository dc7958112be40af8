// biome-ignore-all format: generated
// Generated from src/daifugo/_page/ by `python build.py protocol`. Do not edit.

/** What each of the page's own settings may be. The first is the default. */
export const CHOICES = /** @type {const} */ ({
  speed: ["normal", "slow", "fast"],
  language: [null, "ja", "en"],
  auto_pass: [false, true],
  sound: [false, true],
  music: [false, true],
  deck: ["four_colours", "classic"],
  sort_by_strength: [false, true],
  strip: [true, false],
  face: ["samurai", "princess", "ninja", "elder", "shiba", "oni"],
  back: ["navy", "blossom", "bamboo", "fuji", "gold"],
  cloth: ["green", "indigo", "tatami", "wisteria"],
});

/** How long each kind of pause is at each speed. */
export const PAUSES_MS = /** @type {const} */ ({
  meld: {"slow": 2000, "normal": 1300, "fast": 700},
  pass: {"slow": 450, "normal": 300, "fast": 160},
  clear: {"slow": 800, "normal": 450, "fast": 250},
  ending: {"slow": 1400, "normal": 900, "fast": 500},
  reading: {"slow": 4000, "normal": 4000, "fast": 4000},
  hurried: {"slow": 300, "normal": 220, "fast": 120},
  scene: {"slow": 3200, "normal": 3000, "fast": 2200},
});
