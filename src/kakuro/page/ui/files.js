// Files that the player hands over or takes away.

import { h } from "./dom.js";
import { grouped, msg } from "./translation.js";

/**
 * Reads the file as UTF-8. An error's message is a sentence for the player.
 * @param {File} file @param {number} limit In MB.
 * @param {string} [ifPacked] The sentence for a spreadsheet, a document or an archive.
 */
export async function textOf(file, limit, ifPacked) {
  const { name, size } = file;
  if (size > limit * 1e6) {
    const values = { name, limit: grouped(limit) };
    throw new Error(msg("The file {name} is larger than the limit of {limit} MB.", values));
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(msg("The file {name} cannot be read.", { name }));
  });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // The first bytes of a zip archive, such as a workbook, and those of an old Office file.
    const isPacked = ["80,75", "208,207"].includes(new Uint8Array(bytes).subarray(0, 2).join());
    if (isPacked && ifPacked) throw new Error(ifPacked);
    throw new Error(msg("The file {name} is not UTF-8 text; save it as UTF-8.", { name }));
  }
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
