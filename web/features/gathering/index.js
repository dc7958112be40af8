// みんなで遊ぶ: friends at one table, each on their own phone. The rest loads when it is wanted.

import { Refusal } from "../../engine/refusal.js";
import { notify } from "../../kit/notices.js";
import { lifecycle } from "../../shell/lifecycle.js";
import { ask } from "../../shell/session.js";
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

/** After a reload, a host's table opens again, and a guest is told the way back, once. */
function goBack() {
  const kept = readJson("gathering");
  if (!(kept?.until > Date.now())) return;
  if (kept.save) return gather();
  notify("cut_off", { lasting: true });
  return ask("forget_table");
}

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  actions: { gather, join: async (/** @type {string} */ text) => (await load()).offerSeat(text) },
  start: () => lifecycle.addEventListener("open", goBack),
};
