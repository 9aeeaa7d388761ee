// From a file to the grey pixels that the app reads, and from those to a canvas.

import { h } from "../ui/dom.js";
import { msg } from "../ui/translation.js";

const MOST_MEGAPIXELS = 250;
const LONGEST = 2400;

/** Draws the picture upright, on white, and scaled down. An error's message is for the player.
 * @param {File} file */
export async function canvasOf(file) {
  // Unlike a bitmap, an image has its size before it is decoded, and may be decoded smaller.
  const image = h("img", { src: URL.createObjectURL(file) });
  try {
    const isRead = await new Promise((resolve) => {
      image.onload = () => resolve(true);
      image.onerror = () => resolve(false);
    });
    if (!isRead || !image.width) {
      throw new Error(msg("This is not a picture that can be read. Try a JPEG or a PNG."));
    }
    if (image.width * image.height > MOST_MEGAPIXELS * 1e6) {
      const most = MOST_MEGAPIXELS;
      throw new Error(msg("The picture is larger than the limit of {most} megapixels.", { most }));
    }
    const scale = Math.min(1, LONGEST / Math.max(image.width, image.height));
    const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
    const canvas = h("canvas", { width, height });
    const pen = Object.assign(penOf(canvas), { fillStyle: "#fff", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    return canvas;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The picture's size and grey pixels, as a `scan` request takes them.
 * @param {HTMLCanvasElement} canvas */
export async function greyOf(canvas) {
  const { width, height } = canvas;
  const { data } = penOf(canvas).getImageData(0, 0, width, height);
  const grey = new Uint8Array(width * height);
  for (let at = 0; at < grey.length; at++) {
    grey[at] = (77 * data[4 * at] + 150 * data[4 * at + 1] + 29 * data[4 * at + 2]) >> 8;
  }
  return { width, height, grey: await base64Of(new Blob([grey])) };
}

/** @param {Blob} blob @returns {Promise<string>} */
export function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(msg("The file cannot be read.")));
    reader.readAsDataURL(blob);
  });
}

/** @param {import("../api/answers.js").Scanned} board */
export function straightened({ grey, side, shape }) {
  return canvasOfGrey(grey, shape[0].length * side);
}

/** @param {string} grey In Base64. @param {number} [width] Without one, the picture is square. */
export function canvasOfGrey(grey, width) {
  const bytes = atob(grey);
  width ??= Math.sqrt(bytes.length);
  const image = new ImageData(width, bytes.length / width);
  image.data.fill(255);
  for (let at = 0; at < bytes.length; at++)
    image.data.fill(bytes.charCodeAt(at), 4 * at, 4 * at + 3);
  const canvas = h("canvas", { width: image.width, height: image.height });
  penOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
