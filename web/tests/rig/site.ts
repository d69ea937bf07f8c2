// Serves the built site as a static host would, from a sub-path, on a port of its own.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const SITE = fileURLToPath(new URL("../../../target/web", import.meta.url));
const PATH = "/games/samurai/";

const types: Partial<Record<string, string>> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export class Site {
  url = "";
  /** Changes a file as it is served. With no answer the file is not found. */
  edit: (name: string, bytes: Buffer) => Buffer | string | undefined = (_, bytes) => bytes;
  /** Hears the address of each request. */
  heard: (url: URL) => void = () => undefined;

  private readonly server = createServer((request, response) => {
    const url = new URL(request.url ?? "", this.url);
    const name = url.pathname.slice(PATH.length) || "index.html";
    const send = (bytes?: Buffer | string) => {
      const found = bytes !== undefined && url.pathname.startsWith(PATH);
      response.writeHead(found ? 200 : 404, {
        "content-type": types[extname(name)] ?? "text/plain",
      });
      response.end(bytes);
    };
    this.heard(url);
    readFile(join(this.folder, name)).then(
      (bytes) => send(this.edit(name, bytes)),
      () => send(),
    );
  });

  private constructor(private readonly folder: string) {}

  static async serve(folder = SITE): Promise<Site> {
    const site = new Site(folder);
    await once(site.server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${(site.server.address() as AddressInfo).port}${PATH}`;
    return site;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
