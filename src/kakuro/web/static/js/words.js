// Dates, times and names as the player reads them.

/** @param {Date} date @returns {string} The calendar date in the player's own time zone. */
export function isoDate(date) {
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** @param {string} iso */
export function localDate(iso) {
  return new Date(`${iso}T12:00`);
}

/** @param {string} iso @param {Intl.DateTimeFormatOptions} [options] */
export function dateName(iso, options = { day: "numeric", month: "long" }) {
  const language = navigator.language.startsWith("en-") ? navigator.language.slice(0, 5) : "en";
  return localDate(iso).toLocaleDateString(language, options);
}

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** @param {string | null} source */
export function puzzleName(source) {
  const [kind, value = ""] = (source ?? "").split(":");
  if (kind === "level") return `Level ${value}`;
  if (kind === "free") return `Free play · ${capital(value)}`;
  return kind === "daily" ? `Daily · ${dateName(value)}` : "Your puzzle";
}

/** @param {import("./types.js").Summary} game */
export function progress({ filled, white }) {
  return `${filled} of ${white} filled`;
}

/** @param {import("./types.js").Run} run */
export function clueName({ total, direction }) {
  return `${total ?? "no sum"} ${direction}`;
}

/** @param {number} number @returns {string} "2,000,000", as the app's own sentences have it. */
export function grouped(number) {
  return number.toLocaleString("en");
}

/** @param {number} number @param {string} thing */
export function counted(number, thing) {
  return `${grouped(number)} ${thing}${number === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} message */
export function sentence(message) {
  return capital(message) + (/[.?]$/.test(message) ? "" : ".");
}

/** @param {number} number */
function twoDigits(number) {
  return String(number).padStart(2, "0");
}
