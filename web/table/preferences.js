// The settings that have a control on the first screen, or that change its look.

import { CHOICES } from "../engine/choices.js";
import { byId, setAria } from "../kit/dom.js";
import { notify } from "../kit/notices.js";
import { wearFace } from "../kit/portrait.js";
import { changeSettings, onSettings, settings } from "../shell/settings.js";
import { playTune } from "./scenes/sound.js";

export function wirePreferences() {
  for (const speed of CHOICES.speed) {
    const each = /** @type {HTMLElement} */ (byId("speed").querySelector(`[data-speed=${speed}]`));
    each.onclick = () => changeSettings({ speed });
    onSettings(() => setAria(each, "pressed", settings.speed === speed));
  }
  byId("sound").onclick = toggleSpeaker;
  byId("hide-strip").onclick = () => {
    changeSettings({ strip: false });
    notify("strip_hidden");
  };
  onSettings(() => {
    const { sound, music, strip, deck, face, back, cloth } = settings;
    setAria(byId("sound"), "pressed", sound || music);
    Object.assign(document.documentElement.dataset, { strip, deck, back, cloth });
    wearFace(face);
  });
}

/** It silences all, or brings the sounds and the music, unless that was switched off by itself. */
function toggleSpeaker() {
  const isOn = !(settings.sound || settings.music);
  changeSettings({ music: isOn && !settings.music_declined });
  setSound(isOn);
}

export const setMusic = (/** @type {boolean} */ music) =>
  changeSettings({ music, music_declined: !music });

/** @param {boolean} sound */
export function setSound(sound) {
  changeSettings({ sound });
  if (sound) playTune("dealt");
}
