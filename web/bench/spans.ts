// Times what lies between a page's marks "from" and "to".

import type { Page } from "@playwright/test";

const SLOWDOWN = 4;

/** In microseconds: `ts` on the wall's clock, and `tts` on its thread's. */
interface Mark {
  name: string;
  ts: number;
  tts: number;
}

function summary(ms: number[]): string {
  const at = (share: number) =>
    ms.toSorted((a, b) => a - b)[Math.ceil(share * ms.length) - 1]?.toFixed(1) ?? "";
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms (${ms.length} samples)`;
}

async function spans(page: Page, act: () => Promise<void>, clock: "ts" | "tts"): Promise<number[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["blink.user_timing"] });
  await act();
  const trace = JSON.parse(String(await browser?.stopTracing())) as { traceEvents: Mark[] };
  const marks = trace.traceEvents.filter(({ name }) => name === "from" || name === "to");
  return marks
    .sort((a, b) => a.ts - b.ts)
    .flatMap((to, at) => {
      const from = marks[at - 1];
      return to.name === "to" && from?.name === "from" ? [(to[clock] - from[clock]) / 1000] : [];
    });
}

/** Acts twice: once for the page's own processor time, which a busy machine changes little, and once slowed. */
export async function measure(name: string, page: Page, act: () => Promise<void>): Promise<void> {
  const processor = summary(await spans(page, act, "tts"));
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const slowed = summary(await spans(page, act, "ts"));
  console.log(
    `${name}\n  slowed ${SLOWDOWN} times: ${slowed}\n  processor, unslowed: ${processor}`,
  );
}
