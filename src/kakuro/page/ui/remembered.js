// Small things that only this browser needs to know. Nothing is lost if they are.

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

/** Without reading it, which may be long. @param {string} name */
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
