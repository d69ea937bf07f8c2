// Files and text that come in by choice, drop or paste, and files that go out.

import { needsScanning } from "#core";
import { setBusy } from "../busy.ts";
import { aimedAt } from "../dom.ts";
import type { Link } from "../link.ts";
import { toast } from "../notice.tsx";
import { scan } from "../pictures/scanning.ts";

/** Far more than any backup, and little enough for a phone's memory. */
const MAX_BYTES = 1 << 30;

/** Every file that comes in passes through here. */
export async function importFile(link: Link, file: File, name = file.name): Promise<void> {
  setBusy("file", true);
  try {
    if (file.size > MAX_BYTES) toast(link.say("shell_file_too_large"));
    else {
      const bytes = new Uint8Array(await file.arrayBuffer());
      // Only the whole of a PDF shows whether the game printed it.
      const isPdf = new TextDecoder().decode(bytes.subarray(0, 4)) === "%PDF";
      const isPictured = needsScanning(isPdf ? bytes : bytes.subarray(0, 1024));
      if (isPictured) await scan(link, file, name, isPdf);
      else link.import(bytes, name);
    }
  } catch (error) {
    toast(link.say("shell_file_not_read", error instanceof Error ? error.message : file.name));
  }
  setBusy("file", false);
}

export function chooseFile(link: Link, source: "files" | "pictures" | "camera"): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  if (source !== "files") input.accept = "image/*";
  if (source === "camera") input.setAttribute("capture", "environment");
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) void importFile(link, file, source === "camera" ? "" : file.name);
  };
  // Safari forgets an input that is not in the document while its picker is open.
  document.querySelector("input[type=file]")?.remove();
  document.body.append(input);
  input.click();
}

export function acceptFiles(link: Link): void {
  const accept = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text/plain").trim() ?? ""];
    // A field takes one line itself, but would run a puzzle's rows together.
    if (!file && aimedAt(event, "input[type=text]") && !text.includes("\n")) return;
    event.preventDefault();
    // Browsers call every pasted picture "image.png".
    const name = event.type === "paste" && file?.name === "image.png" ? "" : file?.name;
    // Cells copied from a spreadsheet come with a picture of themselves.
    if (file && !(text && file.type.startsWith("image/"))) void importFile(link, file, name);
    else if (text) link.import(data?.getData("text/plain") ?? "");
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
  addEventListener("paste", (event) => accept(event, event.clipboardData));
}

/** An app on an iPhone's Home Screen cannot download, or has no way back from it. */
const mustShareFiles = (): boolean => "standalone" in navigator && navigator.standalone === true;

/** Lets the player keep a file, and says whether it went to the downloads. */
export function saveFile(link: Link, file: File): boolean {
  if (mustShareFiles()) {
    void shareFile(link, file);
    return false;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/** The share sheet opens only just after a tap. If the file took longer to make, a button asks for one. */
async function shareFile(link: Link, file: File, askedAgain = false): Promise<void> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const name = error instanceof DOMException ? error.name : "";
    if (name === "NotAllowedError" && !askedAgain) {
      const action = (): void => void shareFile(link, file, true);
      toast(file.name, { label: link.say("shell_save"), action });
    } else if (name !== "AbortError") {
      toast(link.say("shell_file_not_saved", error instanceof Error ? error.message : file.name));
    }
  }
}
