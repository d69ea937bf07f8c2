// The core's sounds, through Web Audio.

import { sounds, type Sound } from "#core";

export class Speaker {
  private context: AudioContext | undefined;
  private readonly decoded = new Map<Sound, Promise<AudioBuffer>>();

  constructor() {
    // A browser lets sound start only inside a touch or a key, and the effect comes after it.
    const wake = (): void => {
      if (this.context?.state !== "running") this.context?.resume().catch(() => undefined);
    };
    addEventListener("touchend", wake);
    addEventListener("keydown", wake);
  }

  /** The audio device is opened by the first sound, so that a silent game leaves it alone. */
  play(sound: Sound): void {
    // A device with no sound is no reason to stop the game. The timer lets the move be drawn first.
    setTimeout(() => void this.start(sound).catch((error: unknown) => console.warn(error)));
  }

  private async start(sound: Sound): Promise<void> {
    if (!this.context) {
      this.context = new AudioContext();
      for (const { sound, wav } of sounds()) {
        this.decoded.set(sound, this.context.decodeAudioData(wav.slice().buffer));
      }
    }
    const buffer = await this.decoded.get(sound);
    if (!buffer) return;
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.context.destination);
    source.start();
  }
}
