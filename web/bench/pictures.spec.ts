// The time and the memory that a large photo takes. It reads both from Linux's /proc.

import { readFileSync, writeFileSync } from "node:fs";
import { test } from "../tests/rig/test.ts";

const photo = readFileSync(new URL("../../tests/pictures/photo.jpg", import.meta.url));

test("a photo of 12 megapixels", async ({ player, page, browser }) => {
  const other = await browser.newPage();
  const large = await other.evaluate(async (bytes) => {
    const pen = new OffscreenCanvas(4000, 3000).getContext("2d");
    if (!pen) throw new Error("no canvas");
    pen.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 500, 0, 3000, 3000);
    const jpeg = await pen.canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
    return [...new Uint8Array(await jpeg.arrayBuffer())];
  }, Array.from(photo));
  await other.close();

  const session = await browser.newBrowserCDPSession();
  const renderers = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.filter(({ type }) => type === "renderer");
  };
  const megabytes = (id: number, field: string): number => {
    const status = readFileSync(`/proc/${id}/status`, "utf8");
    return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) / 1000;
  };
  await player.press("open");
  for (let run = 1; run <= 5; run++) {
    const before = new Map(
      (await renderers()).map(({ id, cpuTime }) => {
        // This starts the peak afresh.
        writeFileSync(`/proc/${id}/clear_refs`, "5");
        return [id, { cpuTime, memory: megabytes(id, "VmRSS") }];
      }),
    );
    await player.upload("choose_picture", Buffer.from(large));
    await page.locator("[data-screen=picture]").waitFor();
    let [ms, memory] = [0, 0];
    for (const { id, cpuTime } of await renderers()) {
      const start = before.get(id);
      if (!start) continue;
      ms += 1000 * (cpuTime - start.cpuTime);
      memory += megabytes(id, "VmHWM") - start.memory;
    }
    console.log(`Run ${run}: ${ms.toFixed(0)} ms on all threads, ${memory.toFixed(0)} MB more`);
    await player.back();
  }
});
