// Reads puzzles from pictures and PDFs, in a worker. Each reader is downloaded when it is first needed.

import pdfReader from "../../generated/pdf/core_bg.wasm?url";
import pictureReader from "../../generated/reader/core_bg.wasm?url";
import type { Link } from "../link.ts";
import { toast } from "../notice.tsx";
import type { Order, Size } from "./worker.ts";

let worker: Worker | undefined;
/** The player may ask for it to be read again, with its corners marked. */
let last: { name: string; order: Omit<Order, "corners"> } | undefined;

/** `name` is the file's, or empty for a photo that was just taken. */
export async function scan(link: Link, file: File, name: string, isPdf: boolean): Promise<void> {
  const size = isPdf ? undefined : await measure(file);
  last = { name, order: { reader: isPdf ? pdfReader : pictureReader, file, size } };
  scanAgain(link, []);
}

/** An image that is never shown is not decoded. One of an unknown kind is 0 by 0. */
async function measure(file: File): Promise<Size> {
  const image = new Image();
  await new Promise((done) => {
    Object.assign(image, { onload: done, onerror: done, src: URL.createObjectURL(file) });
  });
  URL.revokeObjectURL(image.src);
  return { width: image.naturalWidth, height: image.naturalHeight };
}

export function scanAgain(link: Link, corners: number[]): void {
  if (!last) return;
  const { name, order } = last;
  worker?.terminate();
  link.send({ kind: "scanning" });
  worker = new Worker(new URL("./worker.ts", import.meta.url));
  worker.onmessage = ({ data }: MessageEvent<string[]>) => {
    worker?.terminate();
    link.importScans(name, data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    worker?.terminate();
    // The player may have cancelled meanwhile, and be somewhere else.
    if (!document.querySelector("[data-screen=scanning]")) return;
    link.send({ kind: "back" });
    toast(link.say("shell_reader_not_loaded"));
  };
  worker.postMessage({ ...order, corners } satisfies Order);
}
