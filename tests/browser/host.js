// Serves a folder as a good static host would: with Brotli, and with `app…/` cached for ever.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

export class Host {
  url = "";
  #folder;
  #script;
  #server = createServer((request, response) =>
    this.#answer(request, response).catch(() => response.writeHead(404).end()),
  );

  /**
   * @param {string} folder
   * @param {() => void} watch runs in the page before any of its own scripts
   */
  constructor(folder, watch) {
    this.#folder = folder;
    this.#script = `<script>(${watch})()</script>`;
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}/`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  async #answer(request, response) {
    const file = new URL(request.url ?? "", this.url).pathname.slice(1) || "index.html";
    const path = join(this.#folder, file);
    const brotli = /\bbr\b/.test(request.headers["accept-encoding"]) && existsSync(`${path}.br`);
    const body =
      file === "index.html"
        ? (await readFile(path, "utf8")).replace("</head>", () => `${this.#script}</head>`)
        : await readFile(brotli ? `${path}.br` : path);
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    response.setHeader("Cache-Control", file.startsWith("app") ? "max-age=31536000" : "no-cache");
    if (brotli && file !== "index.html") response.setHeader("Content-Encoding", "br");
    response.end(body);
  }
}
