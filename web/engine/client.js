// The page's end of the worker: starts it, matches replies to requests, and notices silence.

/** @import { Release, WorkerMessage } from "./messages.js" */

const STALLED_AFTER_MS = 20_000;
const CRASHED_AFTER_TICKS = 10;
const TICK_MS = 1000;

/** The engine is gone. Whoever was waiting for it can only stop; the listener has been told. */
export class EngineStopped extends Error {}

/**
 * @typedef {object} Listener
 * @property {(fraction: number) => void} onProgress
 * @property {() => void} onStall The start-up is silent, but may yet go on.
 * @property {(code: string, detail: string) => void} onFailure
 */

/** One worker's life. To recover from a failure, make a new one. */
export class Engine {
  /** @type {(listener: Listener) => void} */
  listen = () => {};
  /** @type {Promise<Listener>} News waits here until the rest of the page has loaded. */
  #listener = new Promise((resolve) => {
    this.listen = resolve;
  });
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, {resolve: (text: string) => void, reject: (error: Error) => void}>} */
  #pending = new Map();
  /** @type {(() => void)[] | null} What to send once the worker is ready. */
  #queued = [];
  #lastId = 0;
  #stallTimer = 0;
  #ticker = 0;
  #silentTicks = 0;

  /** @param {Release} release */
  constructor(release) {
    if (typeof WebAssembly !== "object" || typeof Worker !== "function") {
      this.#fail("unsupported", "");
      return;
    }
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(this.#queued ? "download" : "crashed", event.message ?? "worker.js");
    };
    const { maxTouchPoints } = navigator;
    worker.postMessage({ release, base: document.baseURI, maxTouchPoints });
    this.#worker = worker;
    this.#watchStartUp();
  }

  /**
   * @param {string} text
   * @returns {Promise<string>}
   */
  call(text) {
    return new Promise((resolve, reject) => {
      if (!this.#worker) throw new EngineStopped();
      const id = ++this.#lastId;
      this.#pending.set(id, { resolve, reject });
      const send = () => this.#worker?.postMessage({ id, text });
      if (this.#queued) this.#queued.push(send);
      else send();
    });
  }

  stop() {
    clearTimeout(this.#stallTimer);
    clearInterval(this.#ticker);
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#pending.values()) reject(new EngineStopped());
    this.#pending.clear();
  }

  /** @param {WorkerMessage} message */
  #receive(message) {
    if (!this.#worker) return;
    this.#silentTicks = 0;
    if (message.type === "reply") {
      this.#pending.get(message.id)?.resolve(message.text);
      this.#pending.delete(message.id);
    } else if (message.type === "progress") {
      this.#watchStartUp();
      this.#listener.then((listener) => listener.onProgress(message.fraction));
    } else if (message.type === "ready") {
      clearTimeout(this.#stallTimer);
      this.#watchReplies();
      for (const send of this.#queued ?? []) send();
      this.#queued = null;
    } else {
      this.#fail(message.code, message.detail);
    }
  }

  #watchStartUp() {
    clearTimeout(this.#stallTimer);
    const report = () => this.#listener.then((listener) => listener.onStall());
    this.#stallTimer = setTimeout(report, STALLED_AFTER_MS);
  }

  /** Ticks, not a deadline: a phone that slept through one would wake to a false alarm. */
  #watchReplies() {
    this.#ticker = setInterval(() => {
      this.#silentTicks = this.#pending.size ? this.#silentTicks + 1 : 0;
      if (this.#silentTicks >= CRASHED_AFTER_TICKS) this.#fail("crashed", "");
    }, TICK_MS);
  }

  /**
   * @param {string} code
   * @param {string} detail
   */
  #fail(code, detail) {
    this.stop();
    this.#listener.then((listener) => listener.onFailure(code, detail));
  }
}
