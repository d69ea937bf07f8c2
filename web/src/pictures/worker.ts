// Decodes one picture, and reads it with the reader's own module.

import init, { readPicture } from "#reader";

export interface Order {
  /** The address of the reader's module. */
  reader: string;
  file: File;
  corners: number[];
}

/** The longest side that the reader takes, in pixels. */
const LONGEST = 2400;

/** A file that the browser cannot decode has no pixels, and the reader says so. */
async function decode(file: File): Promise<Pick<ImageData, "data" | "width" | "height">> {
  const none = { data: new Uint8ClampedArray(), width: 0, height: 0 };
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return none;
  const scale = Math.min(1, LONGEST / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) return none;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

async function read({ reader, file, corners }: Order): Promise<string> {
  const [{ data, width, height }] = await Promise.all([
    decode(file),
    init({ module_or_path: reader }),
  ]);
  return readPicture(new Uint8Array(data.buffer), width, height, Float32Array.from(corners));
}

onmessage = ({ data }: MessageEvent<Order>): void => {
  read(data).then((scan) => postMessage(scan), reportError);
};
