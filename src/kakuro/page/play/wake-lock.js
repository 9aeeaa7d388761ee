// Keeping the screen awake.

/**
 * @param {AbortSignal} leaving Ends it for good.
 * @returns {(isWanted: boolean) => void} It may be told the same again and again.
 */
export function wakeLock(leaving) {
  let isWanted = false;
  /** It may still be on its way. @type {Promise<WakeLockSentinel | null> | undefined} */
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
