// Starts the worker. The page loads this on its own, so Python boots while the rest downloads.

/** @import { Release } from "./messages.js" */

import { Engine } from "./client.js";

/** @type {Release} */
export const release = JSON.parse(document.getElementById("release")?.textContent ?? "");

export const firstEngine = new Engine(release);
