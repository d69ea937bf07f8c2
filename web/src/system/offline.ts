// The service worker, which holds one whole version of the site. Plain http has none.

import { within } from "../deadline.ts";
import { reloadOnce } from "./recovery.ts";

const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

/** Fetches this version for offline play, or a newer one, which then waits. */
export function installForOffline(): void {
  workers?.register("sw.js").catch((error: unknown) => console.warn(error));
}

/** Moves to a version that is waiting, and says whether the page will reload. Call it before play. */
export async function takeUpdate(): Promise<boolean> {
  if (!workers?.controller) return false;
  const waiting = (await within(2, workers.getRegistration()).catch(() => undefined))?.waiting;
  if (!waiting) return false;
  const changed = new Promise((heard) => workers.addEventListener("controllerchange", heard));
  waiting.postMessage({ type: "SKIP_WAITING" });
  try {
    await within(2, changed);
  } catch {
    // Safari may change over without saying so. If a reload does not help, the old version plays.
    return reloadOnce();
  }
  location.reload();
  return true;
}
