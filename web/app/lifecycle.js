// Everything around play: loading, another tab, a failure, and the way back from each.

/** @import { Session } from "../engine/session.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { Flow } from "./flow.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Storage } from "./storage.js" */

import { EngineStopped } from "../engine/client.js";
import { Refusal } from "../engine/refusal.js";
import { closeDialogs, tell } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { notify } from "../ui/notices.js";
import { refusalText } from "../ui/phrases.js";
import { showBlocker, showProgress } from "../ui/status.js";
import { claimMatch } from "./ownership.js";

/** A second crash within this time is shown as an error, not hidden by another restart. */
const CRASH_LOOP_MS = 60_000;

/** fallback.js, which runs first, has told an old browser to update. */
const IS_OUTDATED = !byId("outdated").hidden;

/** Fires "open" whenever the match is on screen and accepts moves again. */
export class Lifecycle extends EventTarget {
  #parts;
  /** @type {boolean | undefined} */
  #isOwner;
  /** @type {{code: string, detail: string} | null} */
  #failure = null;
  #fraction = 0;
  #isStarting = true;
  #lastCrash = Number.NEGATIVE_INFINITY;
  #takeOver = () => {};

  /**
   * @param {{session: Session, storage: Storage, settings: Settings, flow: Flow,
   *   screen: Screen}} parts
   */
  constructor(parts) {
    super();
    this.#parts = parts;
  }

  begin() {
    if (IS_OUTDATED) return;
    addEventListener("unhandledrejection", (event) => this.#catch(event));
    addEventListener("error", (event) => event.error && this.fail("page", event.message));
    this.#parts.settings.load();
    this.#takeOver = claimMatch((isOwner) => this.#changeOwner(isOwner));
  }

  /** @param {number} fraction */
  progress(fraction) {
    this.#fraction = fraction;
    if (this.#failure?.code === "stalled") this.#failure = null;
    this.refresh();
  }

  /** The download goes on behind the message, and clears it if it recovers. */
  stall() {
    this.#failure ??= { code: "stalled", detail: "" };
    this.refresh();
  }

  /**
   * @param {string} code
   * @param {string} detail
   */
  fail(code, detail) {
    this.#halt();
    this.#failure = { code, detail };
    if (code === "crashed" && Date.now() - this.#lastCrash > CRASH_LOOP_MS) {
      this.#lastCrash = Date.now();
      notify("recovered");
      this.#restart();
    }
    this.refresh();
  }

  /** Draw whatever stands between the player and the match. */
  refresh() {
    if (IS_OUTDATED) return;
    const { flow, screen } = this.#parts;
    const failure = this.#failure;
    showProgress(this.#fraction, screen.hasTable);
    if (failure) {
      const text = t(`failure.${failure.code}`);
      const words = { title: t("failure.title"), text, action: t("failure.retry") };
      showBlocker({ ...words, detail: failure.detail, onAction: () => this.#retry() });
      document.body.dataset.state = "error";
    } else if (this.#isOwner === false) {
      const words = { title: t("tabs.title"), text: t("tabs.text"), action: t("tabs.take_over") };
      showBlocker({ ...words, detail: "", onAction: this.#takeOver });
      document.body.dataset.state = "waiting";
    } else {
      showBlocker(null);
      document.body.dataset.state = flow.frame?.phase ?? "loading";
    }
  }

  /** @param {boolean} isOwner */
  #changeOwner(isOwner) {
    const { storage, settings } = this.#parts;
    this.#isOwner = storage.isOwner = isOwner;
    this.#halt();
    settings.load();
    if (isOwner) this.#open();
  }

  #halt() {
    closeDialogs();
    this.#parts.flow.stop();
    this.#parts.screen.freeze();
  }

  /** After a deploy this page's files are gone, and only a reload finds the new ones. */
  #retry() {
    if (this.#isStarting && this.#parts.storage.isSaved("match")) location.reload();
    else this.#restart();
  }

  #restart() {
    this.#isStarting = true;
    this.#failure = null;
    this.#fraction = 0;
    this.#parts.session.restart();
    if (this.#isOwner) this.#open();
    this.refresh();
  }

  async #open() {
    const { session, flow } = this.#parts;
    flow.preview(session.lastFrame());
    this.refresh();
    if (!(await flow.open())) return;
    this.#isStarting = false;
    this.#failure = null;
    this.refresh();
    this.dispatchEvent(new Event("open"));
  }

  /**
   * Every command ends up here if it fails, so that no caller needs a handler of its own.
   * @param {PromiseRejectionEvent} event
   */
  #catch(event) {
    const { reason } = event;
    if (reason instanceof Refusal) {
      if (reason.code !== "declined") tell(t("refusal.title"), refusalText(reason));
    } else if (!(reason instanceof EngineStopped)) return this.fail("page", String(reason));
    event.preventDefault();
  }
}
