// Words in the player's language. See docs/contributors/texts.md.
//
// `make catalogue` collects the texts, so each must be one literal. Call these inside functions:
// while modules load, the catalogue has not yet come.

import { LANGUAGES } from "../locales/languages.js";
import { remember, remembered } from "./remembered.js";

/** @typedef {Record<string, string | number>} Values */

/** The folder of the page's files. On the site it is that of the release. */
export const FILES = document.documentElement.dataset.files ?? "";

/** Fired on the window when the page has taken up another language. */
export const LANGUAGE_EVENT = "kakuro-language";

/** What the player chose in Settings: a tag, or "system". */
export let languageChoice = "system";
export let language = "en";
/** The language with the player's region, which decides how dates are written. */
export let locale = localeOf(language);

/** A text, or its plural forms by category. @type {Record<string, any>} */
let catalogue = {};
/** The first screen waits this long for its language, and then starts in English. */
const PATIENCE_MS = 3000;

/** The save has the choice too, but the first screen does not wait for that. */
export const languageLoaded = Promise.race([
  speak(remembered("language") ?? "system"),
  new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
]);
addEventListener("online", () => speak(languageChoice));

/**
 * The choice holds at once, and the language changes when its catalogue has come.
 * @param {string} choice
 * @returns {Promise<boolean>} False if that failed, and nothing else was chosen meanwhile.
 */
export async function speak(choice) {
  if (choice !== languageChoice) remember("language", choice);
  languageChoice = choice;
  const tag = [choice, ...navigator.languages].map(nearest).find(Boolean) ?? "en";
  if (tag === language) return true;
  const texts = await fetchCatalogue(tag).catch(() => null);
  if (choice !== languageChoice || tag === language) return true;
  if (!texts) return false;
  [catalogue, language, locale] = [texts, tag, localeOf(tag)];
  document.documentElement.lang = tag;
  dispatchEvent(new Event(LANGUAGE_EVENT));
  return true;
}

/** For a text outside the screens. @param {() => void} write Called now, and in each new language. */
export function inEveryLanguage(write) {
  write();
  addEventListener(LANGUAGE_EVENT, write);
}

/** @param {string} tag */
async function fetchCatalogue(tag) {
  return tag === "en" ? {} : (await fetch(`${FILES}locales/${tag}.json`)).json();
}

/** Our closest language to this tag, if any, as in `messages/languages.py`. @param {string} tag */
function nearest(tag) {
  let [spoken, ...details] = tag.toLowerCase().split("-");
  if (spoken === "zh" && !details.includes("hans")) {
    details = [details.some((each) => /^(hant|tw|hk|mo)$/.test(each)) ? "hant" : "hans"];
  }
  const family = Object.keys(LANGUAGES).filter((each) => each.split("-")[0] === spoken);
  return family.find((each) => details.includes(each.toLowerCase().split("-")[1])) ?? family[0];
}

/** @param {string} tag */
function localeOf(tag) {
  // Most who read English in place of their own language start a week on Monday.
  if (nearest(navigator.language) !== tag) return tag === "en" ? "en-GB" : tag;
  return navigator.language.match(/^[a-z]{2}(-[A-Z][a-z]{3})?-([A-Z]{2}|\d{3})/)?.[0] ?? tag;
}

/** @param {string} english @param {Values} [values] */
export function msg(english, values) {
  return worded(english, values);
}

/** For a text that the catalogue has from Python. @param {string} english @param {Values} [values] */
export function worded(english, values) {
  return filled(catalogue[english] ?? english, values);
}

/**
 * For a text whose English alone does not tell a translator what is meant.
 * @param {string} context @param {string} english @param {Values} [values]
 */
export function msgIn(context, english, values) {
  return filled(catalogue[`${context}\u0004${english}`] ?? english, values);
}

/**
 * The form that suits the number, which is also the value `count`.
 * @param {string} one @param {string} several @param {number} count @param {Values} [values]
 */
export function counted(one, several, count, values) {
  const forms = catalogue[one];
  const form = forms && (forms[new Intl.PluralRules(language).select(count)] ?? forms.other);
  return filled(form ?? (count === 1 ? one : several), { count: grouped(count), ...values });
}

/** @param {number} number @returns {string} "2,000,000" */
export function grouped(number) {
  // The first use of Intl would hold up a phone's first board.
  return number < 1000 ? String(number) : number.toLocaleString(language);
}

/** @typedef {string | false | 0 | null | undefined} Part Only those with text count. */

/** "a, b and c" @param {Part[]} parts */
export function every(parts) {
  // As the app's own lists, with no comma before "and".
  return new Intl.ListFormat(language === "en" ? "en-GB" : language).format(present(parts));
}

/** "a, b, c" @param {Part[]} parts */
export function series(parts) {
  return joined(parts, (one, other) => msgIn("list", "{one}, {other}", { one, other }));
}

/** Joins sentences, with the language's own spacing. @param {Part[]} parts */
export function sentences(...parts) {
  return joined(parts, (one, other) => msgIn("two sentences", "{one} {other}", { one, other }));
}

/** Adds a capital and a full stop, as some refusals are worded to follow "error:" in a terminal.
 * @param {string} words */
export function sentence(words) {
  const text = words.charAt(0).toLocaleUpperCase(language) + words.slice(1);
  return /\p{Sentence_Terminal}$/u.test(text) ? text : msgIn("full stop", "{text}.", { text });
}

/** @param {Part[]} parts @param {(one: string, other: string) => string} join */
function joined(parts, join) {
  const [first = "", ...others] = present(parts);
  return others.reduce(join, first);
}

/** @param {Part[]} parts */
function present(parts) {
  return /** @type {string[]} */ (parts.filter(Boolean));
}

/** @param {string} template @param {Values} values */
function filled(template, values = {}) {
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
