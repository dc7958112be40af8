// Gives the page's i18n every folder's words, as main.js does, without a browser.

import { readdirSync } from "node:fs";
import { addWords } from "../../web/kit/i18n.js";

const WEB = new URL("../../web/", import.meta.url);

/** For each file of words, its tree in each language. */
export const parts = {};
for (const path of readdirSync(WEB, { recursive: true })) {
  if (!/locales.*\bja\.js$/.test(path)) continue;
  const load = async (language) =>
    (await import(new URL(path.replace(/ja\.js$/, `${language}.js`), WEB))).default;
  parts[path] = { ja: await load("ja"), en: await load("en") };
  addWords(parts[path]);
}
