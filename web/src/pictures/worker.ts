// Decodes one picture or PDF, and reads it with the reader's own module.

import initPdf, { readPdf } from "#pdf";
import init, { mostPixels, readPicture } from "#reader";

export interface Size {
  width: number;
  height: number;
}

export interface Order {
  /** The address of the reader's module. */
  reader: string;
  file: File;
  /** A picture's. A PDF has none. */
  size: Size | undefined;
  corners: number[];
}

/** The longest side that the reader takes, in pixels. */
const LONGEST = 2400;

/** A picture that is too large, or that the browser cannot decode, has no pixels. The reader says which. */
async function decode(file: File, size: Size): Promise<Size & Pick<ImageData, "data">> {
  const none = { data: new Uint8ClampedArray(), ...size };
  if (size.width * size.height > mostPixels()) return none;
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

async function read({ reader, file, size, corners }: Order): Promise<string[]> {
  await (size ? init : initPdf)({ module_or_path: reader });
  const marked = Float32Array.from(corners);
  try {
    if (!size) return readPdf(new Uint8Array(await file.arrayBuffer()), marked);
    const { data, width, height } = await decode(file, size);
    return [readPicture(new Uint8Array(data.buffer), width, height, marked)];
  } catch {
    // The core calls an empty scan damaged.
    return [""];
  }
}

onmessage = ({ data }: MessageEvent<Order>): void => {
  read(data).then((scans) => postMessage(scans), reportError);
};
