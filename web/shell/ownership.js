// Of several tabs, one owns the match. Only that one plays and stores.

const LOCK = "daifugo:match";

/**
 * Ask for the match. A tab that is refused, or robbed, gets it when the owner closes.
 * @param {(isOwner: boolean) => void} onChange
 * @returns {() => void} Takes the match from whichever tab has it.
 */
export function claimMatch(onChange) {
  return navigator.locks ? byLock(onChange) : byAnnouncement(onChange);
}

/** @param {(isOwner: boolean) => void} onChange */
function byLock(onChange) {
  let queue = new AbortController();
  let letGo = () => {};

  /** @param {LockOptions} options */
  const request = async (options) => {
    let wasGranted = false;
    try {
      await navigator.locks.request(LOCK, options, (lock) => {
        if (!lock) return;
        wasGranted = true;
        onChange(true);
        return new Promise((resolve) => {
          letGo = () => resolve(null);
        });
      });
      if (wasGranted) return; // It was let go.
    } catch (error) {
      // Blocking a site's storage blocks its locks too, and then there is nothing to protect.
      if (error instanceof DOMException && error.name === "SecurityError") return onChange(true);
      if (!wasGranted) return;
    }
    onChange(false);
    queue = new AbortController();
    request({ signal: queue.signal });
  };

  // WebKit has kept the lock of a page in its back-forward cache.
  addEventListener("pagehide", () => {
    queue.abort();
    letGo();
    onChange(false);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && request({ ifAvailable: true }));
  request({ ifAvailable: true });
  return () => {
    queue.abort();
    request({ steal: true });
  };
}

/**
 * Plain HTTP has no Web Locks. There the newest tab takes the match, and tells the others.
 * @param {(isOwner: boolean) => void} onChange
 */
function byAnnouncement(onChange) {
  const channel = new BroadcastChannel(LOCK);
  channel.onmessage = () => onChange(false);
  const take = () => {
    channel.postMessage("taken");
    onChange(true);
  };
  queueMicrotask(take);
  return take;
}
