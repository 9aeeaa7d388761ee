// Text made small enough for localStorage, which holds only strings and counts their characters.

/** @typedef {{bytes: number, characters: string}} Compressed */

/** Each character carries 15 bits. Codes start at FIRST, clear of escapes and surrogates. */
const [BITS, FIRST] = [15, 0x1000];

/** @param {string} text @returns {Promise<Compressed>} */
export async function compressed(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const codes = regrouped(bytes, 8, BITS).map((code) => code + FIRST);
  return { bytes: bytes.length, characters: new TextDecoder("utf-16").decode(codes) };
}

/** @param {Compressed} compressed */
export async function expanded({ bytes, characters }) {
  const codes = Uint16Array.from(characters, (character) => character.charCodeAt(0) - FIRST);
  const packed = Uint8Array.from(regrouped(codes, BITS, 8).subarray(0, bytes));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).text();
}

/** The same bits, in numbers of another width.
 * @param {Uint8Array | Uint16Array} numbers @param {number} from @param {number} to */
function regrouped(numbers, from, to) {
  const groups = new Uint16Array(Math.ceil((numbers.length * from) / to));
  let [held, bits, at] = [0, 0, 0];
  for (const number of numbers) {
    held |= number << bits;
    for (bits += from; bits >= to; bits -= to) {
      groups[at++] = held & ((1 << to) - 1);
      held >>= to;
    }
  }
  if (bits) groups[at] = held;
  return groups;
}
