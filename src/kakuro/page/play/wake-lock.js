// Keeping the screen awake.

/**
 * @param {AbortSignal} leaving Releases the lock for good.
 * @returns {(isWanted: boolean) => void} Turns the lock on or off. Repeated calls do no harm.
 */
export function wakeLock(leaving) {
  let isWanted = false;
  /** A promise, as the browser may not have granted the lock yet.
   * @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;

  function update() {
    if (isWanted && !document.hidden && !leaving.aborted) {
      // A browser may refuse, as when the battery is low. The screen then sleeps as it usually does.
      lock ??= navigator.wakeLock?.request("screen").catch(() => null);
    } else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  }
  // The browser takes the lock away from a hidden tab.
  document.addEventListener("visibilitychange", update, { signal: leaving });
  leaving.addEventListener("abort", update);
  return (wanted) => {
    isWanted = wanted;
    update();
  };
}
