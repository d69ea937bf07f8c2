// The stores' screenshots, written where fastlane looks for them, and the manifest's.

import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "../tests/rig/test.ts";

const FASTLANE = fileURLToPath(new URL("../../fastlane", import.meta.url));

/** In points, and pixels to a point. Google Play wants 9:16, and Apple its largest displays. */
const DEVICES = [
  { store: "android", name: "phone", width: 432, height: 768, scale: 2.5 },
  { store: "android", name: "sevenInch", width: 612, height: 1088, scale: 2 },
  { store: "android", name: "tenInch", width: 1280, height: 720, scale: 2 },
  { store: "ios", name: "iphone", width: 440, height: 956, scale: 3 },
  { store: "ios", name: "ipad", width: 1376, height: 1032, scale: 2 },
];

for (const { store, name, width, height, scale } of DEVICES) {
  for (const locale of readdirSync(`${FASTLANE}/metadata/${store}`)) {
    // Those are committed for F-Droid, and `scripts/pictures android` draws them.
    if (name === "phone" && locale === "en-US") continue;
    const start =
      store === "android"
        ? `${FASTLANE}/metadata/android/${locale}/images/${name}Screenshots/`
        : `${FASTLANE}/screenshots/${locale}/${name}-`;

    test.describe(() => {
      test.use({ locale, viewport: { width, height }, deviceScaleFactor: scale });

      test(`${locale} ${name}`, async ({ player, page }) => {
        await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
        const shoot = (number: number): Promise<Buffer> =>
          page.screenshot({ path: `${start}${number}.png` });
        // Apple wants the app's own pages, which its UI test takes.
        if (store === "android") {
          await shoot(4);
          await player.press("school");
          await shoot(5);
        }
        await player.start("E11S");
        await shoot(1);
        await player.press([0, 1], "hint");
        await player.pressIfShown("confirm");
        await player.press("hint");
        await shoot(3);
        await player.press("close");
        await player.press("tools", "fill_board");
        await page.emulateMedia({ colorScheme: "dark" });
        await player.settle();
        await player.activate([9, 9]);
        await shoot(2);
      });
    });
  }
}

for (const [name, width, height] of [
  ["narrow", 390, 844],
  ["wide", 1280, 800],
] as const) {
  test.describe(() => {
    test.use({ viewport: { width, height }, deviceScaleFactor: name === "narrow" ? 2 : 1 });

    test(`manifest ${name}`, async ({ player, page }) => {
      const shoot = (number: number): Promise<Buffer> => {
        const file = new URL(
          `../public/on-demand/screenshot-${name}-${number}.png`,
          import.meta.url,
        );
        return page.screenshot({ path: fileURLToPath(file) });
      };
      await player.start("E11S");
      await shoot(1);
      await player.keys("Shift+F");
      await player.press([7, 7]);
      await shoot(2);
    });
  });
}
