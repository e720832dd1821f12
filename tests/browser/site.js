// Serves the built page from a sub-path on this machine, as the plainest static host would.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Loopback, typeOf } from "./loopback.js";

const FOLDER = process.env.TILE_WEB ?? "dist/web";
const PATH = "/games/tiles/";

export class Site extends Loopback {
  /** Added to the name of the app's folder, to stand for a new version. */
  version = "";
  /** The second half of the game's download waits for this. */
  halfway = Promise.resolve();
  /** @type {string[]} all that were asked for */
  files = [];

  start() {
    return super.start(PATH);
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  async answer(request, response) {
    const { pathname } = new URL(request.url ?? "", this.url);
    if (!pathname.startsWith(PATH)) throw new Error("outside the sub-path");
    const file = pathname.slice(PATH.length).replace(this.version, "") || "index.html";
    this.files.push(file);
    let body = await readFile(join(FOLDER, file));
    if (file === "index.html" || file === "worker.js") {
      body = Buffer.from(String(body).replace(/app-[0-9a-f]{16}/g, `$&${this.version}`));
    }
    response.writeHead(200, { "Content-Type": typeOf(file) });
    response.write(body.subarray(0, body.length >> 1));
    if (file.endsWith(".wasm")) await this.halfway;
    response.end(body.subarray(body.length >> 1));
  }
}
