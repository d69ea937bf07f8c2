import { readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const root = new URL("..", import.meta.url);
const read = (path: string): string => readFileSync(new URL(path, root), "utf8");

const manifest = parse(read("Cargo.toml")) as { workspace: { package: { version: string } } };
const words = "core/src/words/";
const topics = (language: string): string[] =>
  readdirSync(new URL(words + language, root)).filter((file) => file.endsWith(".ftl"));
const languages = readdirSync(new URL(words, root), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && topics(entry.name).length > 0)
  .map((entry) => entry.name);
const catalogue = (language: string): string =>
  topics(language)
    .map((file) => read(`${words}${language}/${file}`))
    .join("\n");

/** A message of plain text from the core's catalogue, for where the core cannot be asked. */
function message(language: string, key: string): string {
  const found = new RegExp(`^${key} =(.*(?:\\n .*)*)`, "m").exec(catalogue(language));
  if (!found?.[1]) throw new Error(`${words}${language} has no message ${key}`);
  return found[1].trim().replace(/\n +/g, " ");
}

const escaped = (text: string): string => text.replace(/[&<"]/g, (c) => `&#${c.charCodeAt(0)};`);
const description = message("en", "shell_description");

const sharedTypes = ["text/*", "image/*", "application/json", "application/pdf"];

/** What the browser shows when it offers to install. store/pictures.spec.ts takes them. */
const screenshots = readdirSync(new URL("web/public/on-demand", root))
  .filter((file) => file.startsWith("screenshot-"))
  .map((file) => {
    const png = readFileSync(new URL(`web/public/on-demand/${file}`, root));
    const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
    const form_factor = width > height ? ("wide" as const) : ("narrow" as const);
    return {
      src: `on-demand/${file}`,
      sizes: `${width}x${height}`,
      type: "image/png",
      form_factor,
    };
  });

/** Fills in index.html. check.js shows the one excuse that applies, in the player's language. */
function fillPage(): Plugin {
  const excuses = ["shell_too_old", "shell_not_loaded"].flatMap((key) =>
    languages.map(
      (tag) => `<p id="${key}-${tag}" lang="${tag}" hidden>${escaped(message(tag, key))}</p>`,
    ),
  );
  const noScript = `<noscript><p>${escaped(message("en", "shell_no_script"))}</p></noscript>`;
  const handler = (html: string): string =>
    html
      .replace("%VERSION%", manifest.workspace.package.version)
      .replace("%DESCRIPTION%", () => escaped(description))
      .replace("%EXCUSES%", () => excuses.join("") + noScript);
  return { name: "fill-page", transformIndexHtml: { order: "pre", handler } };
}

/** The privacy policy in every language, as a page of its own for the stores to link to. */
function privacyPage(): Plugin {
  const keys = catalogue("en").match(/^privacy_\w+/gm) ?? [];
  const section = (tag: string): string => {
    const paragraphs = keys.map((key) => `<p>${escaped(message(tag, key))}</p>`).join("");
    const heading = `<h1>Samurai: ${escaped(message(tag, "privacy"))}</h1>`;
    return `<section id="${tag}" lang="${tag}">${heading}${paragraphs}</section>`;
  };
  const source = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<link rel="icon" href="icon.svg"><title>Samurai: ${escaped(message("en", "privacy"))}</title>
<body style="font: 1rem/1.5 system-ui; max-width: 40rem; margin: auto; padding: 1rem">
${[...new Set(["en", ...languages])].map(section).join("\n")}`;
  return {
    name: "privacy-page",
    generateBundle(): void {
      this.emitFile({ type: "asset", fileName: "privacy.html", source });
    },
  };
}

/** The readers of pictures and of PDFs are left out of what loads before play. */
const READERS = ["reader", "pdf"];

function assetFileNames({ originalFileNames }: { originalFileNames: string[] }): string {
  const reader = READERS.find((it) => originalFileNames.join().includes(`generated/${it}/`));
  return reader ? `on-demand/${reader}-[hash][extname]` : "assets/[name]-[hash][extname]";
}

export default defineConfig({
  base: "./",
  build: {
    outDir: "../target/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: { output: { assetFileNames } },
    target: ["chrome111", "firefox115", "safari16.4"],
  },
  worker: { rolldownOptions: { output: { assetFileNames } } },
  plugins: [
    fillPage(),
    privacyPage(),
    VitePWA({
      injectRegister: false,
      registerType: "prompt",
      includeManifestIcons: false,
      manifest: {
        name: "Samurai",
        short_name: "Samurai",
        description,
        categories: ["games"],
        display: "standalone",
        theme_color: "#f6f1e7",
        background_color: "#f6f1e7",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "on-demand/icon-512.png", sizes: "512x512", type: "image/png" },
          {
            src: "on-demand/icon-512.png",
            sizes: "512x512",
            type: "image/png",
            purpose: "maskable",
          },
        ],
        shortcuts: [
          { name: message("en", "shell_shortcut_continue"), url: "./?open=continue" },
          { name: message("en", "shell_shortcut_daily"), url: "./?open=daily" },
        ],
        share_target: {
          action: "./share",
          method: "POST",
          enctype: "multipart/form-data",
          params: { text: "text", url: "url", files: [{ name: "file", accept: sharedTypes }] },
        },
        screenshots,
      },
      workbox: {
        importScripts: ["share-target.js"],
        globIgnores: ["on-demand/**"],
        runtimeCaching: READERS.map((reader) => ({
          urlPattern: new RegExp(`/on-demand/${reader}-`),
          handler: "CacheFirst",
          options: { cacheName: `samurai-${reader}`, expiration: { maxEntries: 1 } },
        })),
        globPatterns: ["**/*.{html,js,css,wasm,svg,png,woff2}"],
        maximumFileSizeToCacheInBytes: 64 << 20,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
        // The game has one address, and other pages may live beside it.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
