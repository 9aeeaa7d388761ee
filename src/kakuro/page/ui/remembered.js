// Small things that only this browser needs to know, in localStorage. Losing them loses no game.

/** Sites in other folders of one host share its storage. */
export const PREFIX = `kakuro ${new URL(".", location.href).pathname}`;

/** @param {string} name @returns {any} Null if there is none. */
export function remembered(name) {
  try {
    return JSON.parse(localStorage.getItem(`${PREFIX} ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** Does not read the value, which may be long. @param {string} name */
export function isRemembered(name) {
  try {
    return `${PREFIX} ${name}` in localStorage;
  } catch {
    return false;
  }
}

/** @param {string} name @param {unknown} value @returns {boolean} Whether it was stored. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`${PREFIX} ${name}`);
    else localStorage.setItem(`${PREFIX} ${name}`, JSON.stringify(value));
    return true;
  } catch {
    // The storage is full or turned off.
    return false;
  }
}

/**
 * A copy of `all` with `key` as its newest entry, cut down to the newest `most` entries.
 * @template T @param {Record<string, T>} all @param {string} key @param {T} value @param {number} most
 */
export function withLatest(all, key, value, most) {
  const others = Object.entries(all).filter(([name]) => name !== key);
  return Object.fromEntries([...others, /** @type {const} */ ([key, value])].slice(-most));
}
