// The host's side of sitting down: show an invitation, and take the reply.

import { Refusal } from "../../engine/refusal.js";
import { button, el, fill, setText } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { status } from "../../kit/parts.js";
import { refusalText } from "../../kit/phrases.js";
import { linkTo, waysOut } from "../../kit/text.js";
import { ask } from "../../shell/session.js";
import { Link } from "./link.js";
import { qrCode, watch, withCamera } from "./qr.js";
import { attach, isGathered, links, RELEASE } from "./relay.js";

export class Door {
  /** Turns from the invitation to the camera, and back. */
  turn = button("#scan.button", () => (this.#video.isConnected ? this.#offer() : this.#scan()));
  #step = el("h3.step", { "aria-live": "polite" });
  #window = el("div.code-window");
  #outcome = status({ id: "door-status" });
  #invitation = el("input#invite", { "aria-label": t("gather.invitation") });
  #reply = el("input#reply-input.field", {
    "aria-label": t("gather.paste_reply"),
    placeholder: t("gather.paste_reply"),
    autocomplete: "off",
  });
  /** The share sheet reads it when it opens. */
  #shared = { url: location.href };
  #video = el("video", { "aria-hidden": true });
  #onInvited;
  root = el("div.door", this.#step, this.#window, this.#outcome);
  texts = el(
    "div.door-texts",
    waysOut(this.#invitation, this.#shared),
    el("div.link", this.#reply),
  );

  /** @param {(text: string) => unknown} onInvited The code was another table's invitation. */
  constructor(onInvited) {
    this.#onInvited = onInvited;
    this.#reply.oninput = () => this.#reply.value && this.#take(this.#reply.value);
    this.#offer();
    // With the camera allowed, an invitation has plain addresses, which more networks carry.
    this.#invite().then(() => withCamera(() => this.#invite()));
  }

  /** @type {(text: string, isTrouble?: boolean) => void} */
  say(text, isTrouble = true) {
    this.#outcome.classList.toggle("trouble", isTrouble);
    setText(this.#outcome, text);
    if (text && isTrouble) this.#outcome.scrollIntoView({ block: "nearest" });
  }

  #offer() {
    const url = this.#invitation.value;
    this.#show("invite", url && qrCode(url, t("gather.invitation")));
  }

  /** @type {(step: "invite" | "scan", content: Content) => void} */
  #show(step, content) {
    setText(this.#step, t(`gather.${step}.step`));
    setText(this.turn, t(`gather.${step}.turn`));
    fill(this.#window, content);
  }

  async #scan() {
    this.#show("scan", this.#video);
    this.say("");
    const lack = await withCamera((stream) => watch(this.#video, stream, this.#take));
    if (!lack) return;
    this.#offer();
    this.say(t(`gather.camera.${lack}`));
  }

  /** One invitation seats one guest. */
  async #invite() {
    const link = new Link();
    const sdp = await link.describe();
    const code = isGathered && (await this.#told(ask("invite", { sdp, ...RELEASE })));
    if (!code) return link.close();
    attach(code.link, link);
    this.#invitation.value = this.#shared.url = linkTo(code.text);
    if (!this.#video.isConnected) this.#offer();
  }

  /** @param {string} text */
  #take = async (text) => {
    const code = await this.#told(ask("scan", { text, ...RELEASE }));
    if (!code) return;
    if (code.kind === "invite") return this.#onInvited(text);
    this.#reply.value = this.#invitation.value = "";
    this.say(t("gather.connecting"), false);
    this.#offer();
    await Promise.all([this.#told(links.get(code.link)?.hear(code)), this.#invite()]);
  };

  /**
   * A refusal is told in place, so that typing and scanning can go on.
   * @template T
   * @param {Promise<T> | undefined} attempt
   */
  #told(attempt) {
    return attempt?.catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      this.say(refusalText(error));
    });
  }
}
