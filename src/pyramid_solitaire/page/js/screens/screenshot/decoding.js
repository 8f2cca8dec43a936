// A picture file as the reader takes it: brightnesses, at no more than its working size.

import { h } from "../../base/dom.js";

/** The picture cannot be read, for a reason that the player can be told. */
export class BadPicture extends Error {}

/**
 * The picture on a canvas of the working size. Throws `BadPicture`.
 * @param {Blob} file
 * @param {PictureLimits} limits
 */
export async function decode(file, limits) {
  if (file.size > limits.most_bytes) throw new BadPicture(limits.too_large);
  const image = await createImageBitmap(file).catch(() => {
    throw new BadPicture(limits.not_a_picture);
  });
  try {
    const pixels = image.width * image.height;
    if (pixels > limits.most_pixels) throw new BadPicture(limits.too_large);
    const scale = Math.min(1, Math.sqrt(limits.working_pixels / pixels));
    const [width, height] = [image.width, image.height].map((n) => Math.floor(n * scale) || 1);
    const canvas = h("canvas", { width, height });
    const pen = penOf(canvas);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
    return canvas;
  } finally {
    image.close();
  }
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * Each pixel's brightness, by the weights that JPEG and Pillow use, in Base64.
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<string>}
 */
export function brightnesses(canvas) {
  const { data } = penOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
  const grey = new Uint8ClampedArray(data.length / 4);
  for (let at = 0; at < grey.length; at++) {
    grey[at] = 0.299 * data[4 * at] + 0.587 * data[4 * at + 1] + 0.114 * data[4 * at + 2];
  }
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.readAsDataURL(new Blob([grey]));
  });
}
