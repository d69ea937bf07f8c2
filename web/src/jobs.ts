// Slow jobs, each in a worker of its own, so that ending the worker cancels the job.

import { isBusy } from "./busy.ts";
import type { Link } from "./link.ts";
import type { Order } from "./worker.ts";

export class Jobs {
  private worker: Worker | undefined;

  constructor(
    private readonly link: Link,
    private readonly core: WebAssembly.Module,
  ) {}

  start(): void {
    const job = this.link.takeJob();
    if (job === undefined) return;
    this.cancel();
    this.worker = new Worker(new URL("./worker.ts", import.meta.url));
    this.worker.onmessage = ({ data }: MessageEvent<string>) => {
      this.cancel();
      this.link.finishJob(data);
    };
    this.worker.onerror = (event) => {
      this.cancel();
      // A puzzle that was being made ahead is no reason to interrupt the player.
      if (isBusy("job")) this.link.fail(event.message || "the worker did not load");
      else this.link.finishJob("");
    };
    this.worker.postMessage({ core: this.core, job } satisfies Order);
  }

  cancel(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
