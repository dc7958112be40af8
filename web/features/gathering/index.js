// みんなで遊ぶ: friends at one table, each on their own phone. The rest loads when it is wanted.

import { Refusal } from "../../engine/refusal.js";
import { lifecycle } from "../../shell/lifecycle.js";
import { readJson } from "../../shell/storage.js";
import en from "./locales/menu.en.js";
import ja from "./locales/menu.ja.js";

async function load() {
  if (!window.RTCPeerConnection) throw new Refusal("no_webrtc");
  return import("./gathering.js").catch(() => {
    throw new Refusal("not_loaded");
  });
}

const gather = async () => (await load()).gather();

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  actions: { gather, join: async (/** @type {string} */ text) => (await load()).offerSeat(text) },
  start: () =>
    lifecycle.addEventListener("open", () => readJson("gathering")?.until > Date.now() && gather()),
};
