// What the game was opened for: a link, a shortcut on its icon, or something shared with it.

import { setBusy } from "../busy.ts";
import { within } from "../deadline.ts";
import type { Link } from "../link.ts";
import { toast } from "../notice.tsx";
import { importFile } from "./files.ts";

/** Where public/share-target.js leaves what was shared. */
const SHARED = "samurai-shared";

/** Each is taken out of the address, so that a reload does not open it again. */
export function openWhatWasLaunched(link: Link): void {
  const kind = new URLSearchParams(location.search).get("open");
  if (kind !== null) history.replaceState(history.state, "", location.pathname + location.hash);
  if (kind === "continue" || kind === "daily") link.send({ kind });
  if (kind === "shared") void openShared(link);
  openLink(link);
}

/** Opens the puzzle that the address ends in. A tab that has stopped keeps it for its reload. */
export function openLink(link: Link): void {
  const text = new URLSearchParams(`=${location.hash.slice(1)}`).get("");
  if (!text || link.isStopped) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  link.import(text);
}

async function takeShared(): Promise<File | undefined> {
  const kept = await (await caches.open(SHARED)).match("shared");
  const form = await kept?.formData();
  await caches.delete(SHARED);
  const file = form?.get("file");
  if (file instanceof File && file.size > 0) return file;
  const [url, text] = [form?.get("url"), form?.get("text")];
  const words = [url, text].find((field) => typeof field === "string" && field !== "");
  return words ? new File([words], "") : undefined;
}

async function openShared(link: Link): Promise<void> {
  setBusy("file", true);
  const file = await within(10, takeShared()).catch(() => undefined);
  if (file) await importFile(link, file);
  else toast(link.say("shell_nothing_received"));
  setBusy("file", false);
}
