// Serves a folder as a good static host would: with Brotli, and with `app…/` cached for ever.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Loopback, typeOf } from "./loopback.js";

const PACKET_BYTES = 16_384;

export class Host extends Loopback {
  /** Of all answers together. Chromium's own throttling gives only 70% of what it is asked for. */
  bytesPerSecond = Infinity;
  #folder;
  #script;
  /** When the link will have carried all that it has been given. */
  #freeAt = 0;

  /**
   * @param {string} folder
   * @param {() => void} watch runs in the page before any of its own scripts
   */
  constructor(folder, watch) {
    super();
    this.#folder = folder;
    this.#script = `<script>(${watch})()</script>`;
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  async answer(request, response) {
    const file = new URL(request.url ?? "", this.url).pathname.slice(1) || "index.html";
    const path = join(this.#folder, file);
    const brotli = /\bbr\b/.test(request.headers["accept-encoding"]) && existsSync(`${path}.br`);
    const body =
      file === "index.html"
        ? (await readFile(path, "utf8")).replace("</head>", () => `${this.#script}</head>`)
        : await readFile(brotli ? `${path}.br` : path);
    response.setHeader("Content-Type", file.endsWith(".wasm") ? "application/wasm" : typeOf(file));
    response.setHeader("Cache-Control", file.startsWith("app") ? "max-age=31536000" : "no-cache");
    if (brotli && file !== "index.html") response.setHeader("Content-Encoding", "br");
    await this.#send(Buffer.from(body), response);
  }

  /**
   * @param {Buffer} body
   * @param {import("node:http").ServerResponse} response
   */
  async #send(body, response) {
    this.#freeAt = Math.max(this.#freeAt, performance.now());
    for (let sent = 0; sent < body.length; sent += PACKET_BYTES) {
      const packet = body.subarray(sent, sent + PACKET_BYTES);
      this.#freeAt += (1000 * packet.length) / this.bytesPerSecond;
      const wait = this.#freeAt - performance.now();
      if (wait > 0) await sleep(wait);
      response.write(packet);
    }
    response.end();
  }
}
