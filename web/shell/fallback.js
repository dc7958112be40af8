// A classic script in ES5 that imports nothing, so that it runs even when main.js cannot.

var PATIENCE_MS = 20000;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** For each browser, the last to arrive of the features that the page needs. */
function isRecent() {
  return (
    "DecompressionStream" in window && // Safari 16.4
    CSS.supports("color", "color-mix(in srgb, red, blue)") && // Chrome 111
    CSS.supports("selector(:has(a))") // Firefox 121
  );
}

function block() {
  document.body.setAttribute("data-state", "error");
  element("blocker").hidden = false;
}

function giveUp() {
  if (document.documentElement.dataset.started) return;
  element("retry").onclick = () => location.reload();
  block();
}

if (isRecent()) {
  // A module that fails to download or to parse has been given up on by the time of "load".
  addEventListener("load", giveUp);
  setTimeout(giveUp, PATIENCE_MS);
} else {
  // lifecycle.js, if it runs at all, leaves the page alone once this message shows.
  element("outdated").hidden = false;
  element("blocker-title").hidden = element("blocker-text").hidden = element("retry").hidden = true;
  block();
}
