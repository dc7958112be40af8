// A data channel to one other phone on this network. No server helps to make it.

import { Refusal } from "../../engine/refusal.js";

/** A browser lists its own addresses at once, but may never say that the list is complete. */
const LISTING_MS = 2000;
/** Time for a goodbye to get through. */
const LINGER_MS = 1000;

/** @type {Promise<RTCCertificate> | undefined} One for all links, so that any can pose as another. */
let certificate;

export async function newLink() {
  const curve = { name: "ECDSA", namedCurve: "P-256" };
  certificate ??= RTCPeerConnection.generateCertificate(curve);
  return new Link(await certificate);
}

export class Link {
  /** @type {(text: string | null) => void} Null says that it has closed. */
  onText = () => {};
  #peer;
  #channel;
  /** @type {string[]} */
  #unsent = [];

  /** @param {RTCCertificate} certificate */
  constructor(certificate) {
    this.#peer = new RTCPeerConnection({ iceServers: [], certificates: [certificate] });
    this.#channel = this.#peer.createDataChannel("table", { negotiated: true, id: 0 });
    this.#channel.onopen = () => this.send();
    // The state "failed" is no end: a link comes back from it when the other phone wakes.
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

  /**
   * Take the place of an invitation's link, for another guest who has answered it. That guest
   * learns the new port when it is called from there. A browser may refuse, which ends the link.
   * @param {Py.Credentials} credentials
   * @param {Py.Scanned} reply
   */
  async reopen({ name, password }, reply) {
    const { sdp = "" } = await this.#peer.createOffer();
    const posing = sdp
      .replace(/^a=ice-ufrag:.*/gm, `a=ice-ufrag:${name}`)
      .replace(/^a=ice-pwd:.*/gm, `a=ice-pwd:${password}`);
    await this.#peer.setLocalDescription({ type: "offer", sdp: posing }).then(
      () => this.hear(reply),
      () => this.onText(null),
    );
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
