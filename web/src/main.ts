// Starts the game: loads the core, takes the saves, and joins the core to the screen.

import init, { Game, phrase } from "#core";
import wasm from "../generated/core_bg.wasm?url";
import { Effects } from "./effects.ts";
import { Jobs } from "./jobs.ts";
import { Link } from "./link.ts";
import { showNotice } from "./notice.tsx";
import { loadFonts } from "./paint/font.ts";
import { Storage } from "./saving/storage.ts";
import { holdSaves, someTabHasUnsavedMoves, takeSavesOver } from "./saving/tabs.ts";
import { Screen } from "./screen.tsx";
import { acceptFiles } from "./system/files.ts";
import { History } from "./system/history.ts";
import { forwardKeys } from "./system/keys.ts";
import { openWhatWasLaunched } from "./system/launch.ts";
import { installForOffline, takeUpdate } from "./system/offline.ts";
import { printPuzzleAlone } from "./system/printing.ts";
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

/** Before it takes the saves from a tab whose moves are not among them, it says so. */
async function offerToPlayHere(text: string, warned = false): Promise<void> {
  const warn = (): Promise<void> => offerToPlayHere(say("shell_elsewhere_unsaved"), true);
  const mustWarn = async (): Promise<boolean> => !warned && (await someTabHasUnsavedMoves());
  if (await mustWarn()) return warn();
  const action = (): void => void mustWarn().then((must) => (must ? warn() : takeSavesOver()));
  showNotice({ title: say("shell_elsewhere_title"), text, button: say("shell_play_here"), action });
}

/** The words are taken beforehand, since a core that has trapped cannot be asked for them. */
function onBreaking(): (cause: unknown) => void {
  const notice = {
    title: say("shell_stopped_title"),
    text: say("shell_stopped_text"),
    button: say("shell_reload"),
    action: () => location.reload(),
  };
  return (cause) => {
    console.error(cause);
    if (!reloadOnce()) showNotice({ ...notice, cause: String(cause) });
  };
}

function elsewhere(unsaved = false): void {
  void offerToPlayHere(say(unsaved ? "shell_elsewhere_lost" : "shell_elsewhere_text"), unsaved);
}

async function start(): Promise<void> {
  const tab = holdSaves();
  const opening = tab.then((held) => held && Storage.open());
  const core = await WebAssembly.compileStreaming(fetch(wasm));
  await init({ module_or_path: core });
  const fonts = loadFonts();
  const broken = onBreaking();

  const [held, opened] = await Promise.all([tab, opening, fonts]);
  if (!held || !opened) {
    elsewhere();
    return;
  }
  if (opened.storage.unread?.lost && reloadOnce()) return;
  if (await takeUpdate()) return;

  try {
    const link = new Link(new Game(opened.files), opened.storage, { elsewhere, broken });
    void held.lost.then(() => link.yieldToOtherTab());
    const screen = new Screen(link);
    const effects = new Effects(link, new Jobs(link, core));
    const history = new History(link);
    link.open(
      () => watchSurroundings(link),
      (update) => {
        screen.show(update, history.swiped);
        history.follow(update.content);
        for (const effect of update.effects) effects.perform(effect);
      },
    );
    forwardKeys(link);
    acceptFiles(link);
    printPuzzleAlone(link);
    openWhatWasLaunched(link);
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
