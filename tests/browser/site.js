// Serves the built page from a sub-path on this machine, as the plainest static host would.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = process.env.TILE_WEB ?? "dist/web";
const PATH = "/games/tiles/";
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".txt": "text/plain",
};

export class Site {
  /** Added to the name of the app's folder, to stand for a new version. */
  version = "";
  /** The second half of the game's download waits for this. */
  halfway = Promise.resolve();
  /** @type {string[]} */
  calls = [];
  /** @type {string[]} all that were asked for */
  files = [];
  url = "";
  #server = createServer((request, response) =>
    this.#answer(request.url ?? "", response).catch(() => response.writeHead(404).end()),
  );

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${PATH}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /**
   * @param {string} address
   * @param {import("node:http").ServerResponse} response
   */
  async #answer(address, response) {
    const { pathname } = new URL(address, this.url);
    if (!pathname.startsWith(PATH)) throw new Error("outside the sub-path");
    const file = pathname.slice(PATH.length).replace(this.version, "") || "index.html";
    this.files.push(file);
    if (file.startsWith("api/")) this.calls.push(file);
    let body = await readFile(join(FOLDER, file));
    if (file === "index.html" || file === "worker.js") {
      body = Buffer.from(String(body).replace(/app-[0-9a-f]{16}/g, `$&${this.version}`));
    }
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.write(body.subarray(0, body.length >> 1));
    if (file.endsWith(".wasm")) await this.halfway;
    response.end(body.subarray(body.length >> 1));
  }
}
