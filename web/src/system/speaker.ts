// The core's sounds, through Web Audio.

import { sounds, type Sound } from "#core";

export class Speaker {
  private context: AudioContext | undefined;
  private readonly decoded = new Map<Sound, Promise<AudioBuffer>>();

  constructor() {
    // A browser lets sound start only inside a touch or a key, and the effect comes after it.
    const wake = (): void => {
      if (this.decoded.size === 0) return;
      this.context ??= new AudioContext();
      if (this.context.state !== "running") this.context.resume().catch(() => undefined);
    };
    addEventListener("touchend", wake);
    addEventListener("keydown", wake);
    // After an iPhone was locked, its context says that it is running and plays nothing.
    document.addEventListener("visibilitychange", () => {
      this.context?.close().catch(() => undefined);
      this.context = undefined;
    });
  }

  /** The audio device is opened by the first sound, so that a silent game leaves it alone. */
  play(sound: Sound): void {
    // A device with no sound is no reason to stop the game. The timer lets the move be drawn first.
    setTimeout(() => void this.start(sound).catch((error: unknown) => console.warn(error)));
  }

  private async start(sound: Sound): Promise<void> {
    const context = (this.context ??= new AudioContext());
    if (this.decoded.size === 0) {
      // A context that is closed meanwhile might never finish decoding.
      const decoder = new OfflineAudioContext(1, 1, context.sampleRate);
      for (const { sound, wav } of sounds()) {
        this.decoded.set(sound, decoder.decodeAudioData(wav.slice().buffer));
      }
    }
    const source = new AudioBufferSourceNode(context, { buffer: await this.decoded.get(sound) });
    source.connect(context.destination);
    source.start();
  }
}
