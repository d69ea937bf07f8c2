// What the core asks the browser to do once.

import type { Effect, Haptic } from "#core";
import { element } from "./dom.ts";
import type { Jobs } from "./jobs.ts";
import type { Link } from "./link.ts";
import { toast } from "./notice.tsx";
import { scanAgain } from "./pictures/scanning.ts";
import { chooseFile, saveFile } from "./system/files.ts";
import { Speaker } from "./system/speaker.ts";

const vibrations: Record<Haptic, number[]> = {
  selection: [6],
  impact: [14],
  success: [14, 70, 24],
  failure: [30, 60, 30],
};

export class Effects {
  private readonly speaker = new Speaker();

  constructor(
    private readonly link: Link,
    private readonly jobs: Jobs,
  ) {}

  perform(effect: Effect): void {
    switch (effect.kind) {
      case "sound":
        this.speaker.play(effect.sound);
        break;
      case "haptic":
        if ("vibrate" in navigator) navigator.vibrate(vibrations[effect.haptic]);
        break;
      case "announce":
        announce(effect.text);
        break;
      case "work":
        this.jobs.start();
        break;
      case "cancel_work":
        this.jobs.cancel();
        break;
      case "share":
        void this.share(effect.text);
        break;
      case "export":
        this.save(effect.name, effect.media_type, effect.bytes.slice());
        break;
      case "print":
        if (this.save(effect.name, "application/pdf", effect.pdf.slice())) {
          toast(this.link.say("shell_open_to_print", effect.name));
        }
        break;
      case "choose_file":
        chooseFile(this.link, "files");
        break;
      case "paste":
        void this.paste();
        break;
      case "take_photo":
        chooseFile(this.link, "camera");
        break;
      case "choose_picture":
        chooseFile(this.link, "pictures");
        break;
      case "read_corners":
        scanAgain(this.link, effect.corners);
        break;
    }
  }

  private save(name: string, type: string, contents: BlobPart): boolean {
    return saveFile(this.link, new File([contents], name, { type }));
  }

  /** A page on plain http has neither a share sheet nor a clipboard, so the last resort is a file. */
  private async share(text: string): Promise<void> {
    try {
      if ("share" in navigator) await navigator.share({ text });
      else await this.copy(text);
    } catch (error) {
      const dismissed = error instanceof DOMException && error.name === "AbortError";
      if (!dismissed) this.save("samurai.txt", "text/plain", text);
    }
  }

  private async copy(text: string): Promise<void> {
    await navigator.clipboard.writeText(text);
    toast(this.link.say("shell_copied"));
  }

  private async paste(): Promise<void> {
    try {
      this.link.import(await navigator.clipboard.readText());
    } catch {
      toast(this.link.say("shell_clipboard_refused"));
    }
  }
}

/** Each phrase is a new element, so that one said twice is read twice. */
function announce(text: string): void {
  const phrase = document.createElement("p");
  phrase.textContent = text;
  element("spoken").append(phrase);
  setTimeout(() => phrase.remove(), 3000);
}
