// The switch of the automatic pass, which stands in the hint's place when there is nothing to play.

import { buttonById, setAria } from "../../kit/dom.js";
import { hold } from "../../kit/hold.js";
import { changeSettings, onSettings, settings } from "../../shell/settings.js";

const control = buttonById("auto-pass");
control.onclick = () => {
  changeSettings({ auto_pass: !settings.auto_pass });
  hold(control);
};
onSettings(() => setAria(control, "pressed", settings.auto_pass));

/**
 * It stays through the wait that follows, so that it can be switched off there too.
 * @type {(frame: Py.Frame, isLive: boolean) => void}
 */
export function showAutoPass({ phase, options, may_hurry, table }, isLive) {
  if (!isLive || may_hurry) control.hidden = true;
  else if (phase !== "waiting") control.hidden = !options?.may_auto_pass;
  else if (settings.auto_pass && table.turn === table.viewer) control.hidden = false;
}
