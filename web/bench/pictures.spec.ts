// The time and the memory that a large photo takes. It reads both from Linux's /proc.

import { readFileSync, writeFileSync } from "node:fs";
import { test } from "../tests/rig/test.ts";

const photo = readFileSync(new URL("../../tests/pictures/photo.jpg", import.meta.url));

test("a photo of 12 megapixels", async ({ player, page, browser }) => {
  const dropped = await page.evaluateHandle(async (base64) => {
    const small = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    const pen = new OffscreenCanvas(4000, 3000).getContext("2d", { willReadFrequently: true });
    if (!pen) throw new Error("no canvas");
    pen.drawImage(await createImageBitmap(small), 500, 0, 3000, 3000);
    const jpeg = await pen.canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
    pen.canvas.width = 0;
    const data = new DataTransfer();
    data.items.add(new File([jpeg], "photo.jpg"));
    return data;
  }, photo.toString("base64"));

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
    await dropped.evaluate(
      (dataTransfer) =>
        new Promise<void>((read) => {
          new MutationObserver(() => {
            if (document.querySelector("[data-screen=picture]")) read();
          }).observe(document, { subtree: true, childList: true, attributes: true });
          dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }),
    );
    let [ms, memory] = [0, 0];
    for (const { id, cpuTime } of await renderers()) {
      const start = before.get(id);
      if (!start) continue;
      ms += 1000 * (cpuTime - start.cpuTime);
      memory += megabytes(id, "VmHWM") - start.memory;
    }
    console.log(`Run ${run}: ${ms.toFixed(0)} ms on all threads, ${memory.toFixed(0)} MB more`);
    await player.settle();
    await player.press("back");
  }
});
