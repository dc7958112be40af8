// A data channel to one other phone on this network. No server helps to make it.

import { Refusal } from "../../engine/refusal.js";

/** A browser lists its own addresses at once, but may never say that the list is complete. */
const LISTING_MS = 2000;
/** Time for a goodbye to get through. */
const LINGER_MS = 1000;

export class Link {
  /** @type {(text: string | null) => void} Null says that it has closed. */
  onText = () => {};
  #peer = new RTCPeerConnection({ iceServers: [] });
  #channel = this.#peer.createDataChannel("table", { negotiated: true, id: 0 });
  /** @type {string[]} */
  #unsent = [];

  constructor() {
    this.#channel.onopen = () => {
      // Only from now on: while a guest waits to be scanned, its connection fails, and then opens.
      const peer = this.#peer;
      peer.onconnectionstatechange = () => peer.connectionState === "failed" && this.onText(null);
      this.send();
    };
    this.#channel.onclose = () => this.onText(null);
    this.#channel.onmessage = ({ data }) => this.onText(typeof data === "string" ? data : null);
  }

  /** This end's description: an answer if it has heard an offer, and else an offer. */
  async describe() {
    const peer = this.#peer;
    const listed = new Promise((resolve) => {
      peer.onicecandidate = ({ candidate }) => candidate ?? resolve(null);
      setTimeout(resolve, LISTING_MS);
    });
    await peer.setLocalDescription();
    await listed;
    return peer.localDescription?.sdp ?? "";
  }

  /** @param {Py.Scanned} code */
  async hear({ kind, sdp }) {
    const type = kind === "invite" ? "offer" : "answer";
    await this.#peer.setRemoteDescription({ type, sdp }).catch(() => {
      throw new Refusal("code_damaged");
    });
  }

  /** @param {string[]} texts They wait until the channel is open. */
  send(...texts) {
    this.#unsent.push(...texts);
    if (this.#channel.readyState !== "open") return;
    try {
      for (const text of this.#unsent.splice(0)) this.#channel.send(text);
    } catch {
      this.onText(null);
    }
  }

  close() {
    this.onText = () => {};
    setTimeout(() => this.#peer.close(), LINGER_MS);
  }
}
