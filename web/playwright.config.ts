import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/rig/chromium.ts";

const phone = {
  viewport: { width: 393, height: 852 },
  hasTouch: true,
  isMobile: true,
};

export default defineConfig({
  outputDir: "../target/web-tests",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // Tests wait for conditions. These only end one that has failed, however busy the machine is.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: chromiumOptions(),
    actionTimeout: 60_000,
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  projects: [
    {
      name: "phone",
      testDir: "tests",
      testIgnore: ["desktop*", "webkit.*", "firefox.*"],
      use: phone,
    },
    {
      name: "desktop",
      testMatch: "desktop*.spec.ts",
      use: { viewport: { width: 1280, height: 800 } },
    },
    { name: "webkit", testMatch: "webkit.spec.ts" },
    { name: "firefox", testMatch: "firefox.spec.ts" },
    { name: "store", testDir: "store", use: phone },
    { name: "bench", testDir: "bench", timeout: 0, use: { ...phone, serviceWorkers: "allow" } },
  ],
});
