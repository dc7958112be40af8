// The host's side of sitting down: show an invitation, and take the replies.

import { Refusal } from "../../engine/refusal.js";
import { button, el, fill, setText } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { action, status } from "../../kit/parts.js";
import { refusalText } from "../../kit/phrases.js";
import { linkTo, waysOut } from "../../kit/text.js";
import { ask } from "../../shell/session.js";
import { newLink } from "./link.js";
import { nextLens, qrCode, watch, withCamera } from "./qr.js";
import { attach, isGathered, links, RELEASE } from "./relay.js";

export class Door {
  /** Opens the scanner, and closes it. */
  turn = button("#scan.button", () => (this.#scanner.hidden ? this.#scan() : this.#show(null)));
  #step = el("h3.step", { "aria-live": "polite" });
  #window = el("div.code-window");
  #scanner = el("div.scanner");
  #outcome = status({ id: "door-status" });
  #invitation = el("input#invite", { "aria-label": t("gather.invitation") });
  #reply = el("input#reply-input.field", {
    "aria-label": t("gather.paste_reply"),
    placeholder: t("gather.paste_reply"),
    autocomplete: "off",
  });
  /** The share sheet reads it when it opens. */
  #shared = { url: location.href };
  #onInvited;
  root = el("div.door", this.#step, el("div.windows", this.#window, this.#scanner), this.#outcome);
  texts = el("div.door-texts", this.#reply, waysOut(this.#invitation, this.#shared));

  /** @param {(text: string) => unknown} onInvited The code was another table's invitation. */
  constructor(onInvited) {
    this.#onInvited = onInvited;
    const cover = el("div.cover", { "data-label": t("gather.invitation_link") });
    this.#invitation.replaceWith(cover);
    cover.append(this.#invitation);
    this.#reply.oninput = (event) => {
      const text = this.#reply.value;
      // What is pasted is read and gone, so that it cannot spoil the next paste.
      const isTyped = event instanceof InputEvent && event.data?.length === 1;
      if (!isTyped) this.#reply.value = "";
      if (text) this.#take(text);
    };
    this.#show(null);
    this.say(t("gather.network"), false);
    this.#invite();
  }

  /** @type {(text: string, isTrouble?: boolean) => void} */
  say(text, isTrouble = true) {
    this.#outcome.classList.toggle("trouble", isTrouble);
    setText(this.#outcome, text);
    if (text && isTrouble) this.#outcome.scrollIntoView({ block: "nearest" });
  }

  /** @param {HTMLVideoElement | null} video The camera stops once its video has left the page. */
  #show(video) {
    const step = video ? "scan" : "invite";
    setText(this.#step, t(`gather.${step}.step`));
    setText(this.turn, t(`gather.${step}.turn`));
    this.#scanner.hidden = !video;
    fill(this.#scanner, video);
  }

  /** @param {string} [lens] */
  async #scan(lens) {
    const video = el("video", { "aria-hidden": true });
    this.#show(video);
    this.say("");
    const lack = await withCamera(async (stream) => {
      const next = await nextLens(stream);
      const change = () => {
        // A phone runs one lens at a time.
        for (const track of stream.getTracks()) track.stop();
        return this.#scan(next);
      };
      if (next) video.after(action("lens", t("gather.camera.lens"), change));
      // With the camera allowed, an invitation has plain addresses, which more networks carry.
      await Promise.all([lens || this.#invite(), watch(video, stream, this.#take)]);
    }, lens);
    if (!lack || !video.isConnected) return;
    this.#show(null);
    this.say(t(`gather.camera.${lack}`));
  }

  /** Each guest is offered a new one, which connects on more networks than one that is used. */
  async #invite() {
    this.#invitation.value = "";
    const link = await newLink();
    const sdp = await link.describe();
    const code = isGathered && (await this.#told(ask("invite", { sdp, ...RELEASE })));
    if (!code) return link.close();
    attach(code.link, link);
    this.#invitation.value = this.#shared.url = linkTo(code.text);
    fill(this.#window, qrCode(this.#shared.url, t("gather.invitation")));
  }

  /** @param {string} text */
  #take = async (text) => {
    const code = await this.#told(ask("scan", { text, ...RELEASE }));
    if (!code) return;
    if (code.kind === "invite") return this.#onInvited(text);
    this.#reply.value = "";
    this.say(t("gather.connecting"), false);
    if (code.reopens) {
      const link = await newLink();
      attach(code.link, link);
      await this.#told(link.reopen(code.reopens, code));
    } else await Promise.all([this.#told(links.get(code.link)?.hear(code)), this.#invite()]);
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
