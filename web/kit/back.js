// The browser's Back closes whatever lies over the game, the last opened first.
//
// One extra history entry, the guard, catches it. The guard is used again and never taken back:
// history.back() takes effect later, and would race with a reload or the next dialog.

const GUARD = "daifugo:guard";
const UNDER_GUARD = "daifugo:under-guard";

/** @type {Set<() => unknown>} */
const closers = new Set();

addEventListener("popstate", ({ state }) => {
  if (state !== UNDER_GUARD) return;
  const close = [...closers].at(-1);
  // With nothing to close, the person meant to leave.
  if (!close) return history.back();
  close();
  if (closers.size) guard();
});

/**
 * @param {() => unknown} close
 * @returns {() => void} To be called once it has closed, in whatever way.
 */
export function closeOnBack(close) {
  closers.add(close);
  guard();
  return () => closers.delete(close);
}

function guard() {
  if (history.state === GUARD) return;
  const { href, pathname, search } = location;
  history.scrollRestoration = "manual";
  // A link's fragment moves up to the guard, so that Back can never bring it back.
  history.replaceState(UNDER_GUARD, "", pathname + search);
  history.pushState(GUARD, "", href);
}
