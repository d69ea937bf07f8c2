// Chromium's Back skips a site that adds to the history without a tap. Playwright's Back never skips,
// and its scripts count as taps, so this test asks Chromium what it marked, and runs its own scripts.

import { GLANCE_MS } from "./rig/clock.ts";
import type { Point } from "./rig/fingers.ts";
import { cellId } from "./rig/player.ts";
import { easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

test("Back closes each thing in turn, and no entry is marked to be skipped", async ({
  newcomer,
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  const marks: string[] = [];
  session.on("Audits.issueAdded", ({ issue }) => {
    const type = issue.details.genericIssueDetails?.errorType;
    if (type === "NavigationEntryMarkedSkippable") marks.push(type);
  });
  await session.send("Audits.enable");
  const run = async <T>(expression: string): Promise<T> =>
    (await session.send("Runtime.evaluate", { expression, returnByValue: true })).result.value as T;
  const find = async (selector: string): Promise<Point> => {
    const box = `!document.body?.dataset.busy && document.querySelector("${selector}")?.getBoundingClientRect()`;
    const middle = `(it => it && { x: it.x + it.width / 2, y: it.y + it.height / 2 })(${box})`;
    await expect.poll(() => run(middle), selector).toBeTruthy();
    await new Promise((seen) => setTimeout(seen, GLANCE_MS));
    await expect.poll(() => run(middle), selector).toBeTruthy();
    return run(middle);
  };
  const tap = async (id: string) => newcomer.fingers.tap(await find(`[data-id=${id}]`));
  const back = async (to: string) => {
    const { currentIndex, entries } = await session.send("Page.getNavigationHistory");
    const entryId = entries[currentIndex - 1]?.id ?? 0;
    await session.send("Page.navigateToHistoryEntry", { entryId });
    await find(to);
  };
  const far = `[data-id=${cellId([20, 20])}]`;

  await session.send("Page.navigate", { url: `${newcomer.url}#${easy.code}` });
  await tap("skip_tour");
  await tap(cellId(easy.blankInBox([0, 0])));
  await tap("menu");
  await tap("preferences");
  await find("[data-screen=preferences]");
  await back("[data-screen=paused]");
  await back(`${far}.unseen`);
  await back(`${far}.cell`);
  await back("[data-screen=start]");
  expect(marks).toEqual([]);

  // Chromium does report the fault that this test looks for.
  await run("history.pushState(1, '')");
  await expect.poll(() => marks).not.toEqual([]);
});
