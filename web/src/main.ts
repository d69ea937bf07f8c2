// Starts the game: loads the core, takes the saves, and joins the core to the screen.

import init, { Game, phrase } from "#core";
import wasm from "../generated/core_bg.wasm?url";
import { Effects } from "./effects.ts";
import { Jobs } from "./jobs.ts";
import { Link } from "./link.ts";
import { showNotice } from "./notice.tsx";
import { loadFonts } from "./paint/font.ts";
import { Storage } from "./saving/storage.ts";
import { holdSaves, takeSavesOver } from "./saving/tabs.ts";
import { Screen } from "./screen.tsx";
import { Address } from "./system/address.ts";
import { acceptFiles } from "./system/files.ts";
import { forwardKeys } from "./system/keys.ts";
import { installForOffline, takeUpdate } from "./system/offline.ts";
import { reloadOnce } from "./system/recovery.ts";
import { watchSurroundings } from "./system/surroundings.ts";

declare global {
  /** What public/check.js leaves. */
  interface Window {
    tooOld: boolean;
    excuse(key: string): void;
  }
}

const say = (key: string, ...args: string[]): string =>
  phrase(navigator.languages.join(), key, args);

/** The words are taken beforehand, since a core that has trapped cannot be asked for them. */
function notices(): { elsewhere: () => void; broken: (cause: unknown) => void } {
  const elsewhere = {
    title: say("shell_elsewhere_title"),
    text: say("shell_elsewhere_text"),
    button: say("shell_play_here"),
    action: takeSavesOver,
  };
  const broken = {
    title: say("shell_stopped_title"),
    text: say("shell_stopped_text"),
    button: say("shell_reload"),
    action: () => location.reload(),
  };
  return {
    elsewhere: () => showNotice(elsewhere),
    broken: (cause) => {
      console.error(cause);
      if (!reloadOnce()) showNotice({ ...broken, cause: String(cause) });
    },
  };
}

async function start(): Promise<void> {
  const tab = holdSaves();
  const opening = tab.then((held) => held && Storage.open());
  const fonts = loadFonts();
  const core = await WebAssembly.compileStreaming(fetch(wasm));
  await init({ module_or_path: core });
  const { elsewhere, broken } = notices();

  const [held, opened] = await Promise.all([tab, opening, fonts]);
  if (!held || !opened) {
    elsewhere();
    return;
  }
  if (await takeUpdate()) return;

  try {
    const link = new Link(new Game(opened.files), opened.storage, { elsewhere, broken });
    void held.lost.then(() => link.stop(elsewhere));
    const screen = new Screen(link);
    const effects = new Effects(link, new Jobs(link, core));
    const address = new Address(link);
    link.open(
      () => watchSurroundings(link),
      (update) => {
        screen.show(update);
        address.follow(update.content);
        for (const effect of update.effects) effects.perform(effect);
      },
    );
    forwardKeys(link);
    acceptFiles(link);
    address.openLink();
  } catch (error) {
    broken(error);
  }
  installForOffline();
}

if (!window.tooOld) {
  start().catch((error: unknown) => {
    console.error(error);
    window.excuse("shell_not_loaded");
  });
}
