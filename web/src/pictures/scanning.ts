// Reads puzzles from pictures, in a worker. The reader is downloaded when it is first needed.

import reader from "../../generated/reader/core_bg.wasm?url";
import type { Link } from "../link.ts";
import { toast } from "../notice.tsx";
import type { Order } from "./worker.ts";

let worker: Worker | undefined;
/** The player may ask for it to be read again, with its corners marked. */
let last: { file: File; name: string } | undefined;

/** `name` is the file's, or empty for a photo that was just taken. */
export function scan(link: Link, file: File, name: string): void {
  last = { file, name };
  scanAgain(link, []);
}

export function scanAgain(link: Link, corners: number[]): void {
  if (!last) return;
  const { file, name } = last;
  worker?.terminate();
  link.send({ kind: "scanning" });
  worker = new Worker(new URL("./worker.ts", import.meta.url));
  worker.onmessage = ({ data }: MessageEvent<string>) => {
    worker?.terminate();
    link.importScan(name, data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    worker?.terminate();
    // The player may have cancelled meanwhile, and be somewhere else.
    if (!document.querySelector("[data-screen=scanning]")) return;
    link.send({ kind: "back" });
    toast(link.say("shell_reader_not_loaded"));
  };
  worker.postMessage({ reader, file, corners } satisfies Order);
}
