// A web server on this machine, at a free port.

import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".txt": "text/plain",
};

/**
 * As an old server gives it, which doesn't know WebAssembly.
 * @param {string} file
 * @returns {string}
 */
export function typeOf(file) {
  return TYPES[extname(file)] ?? "application/octet-stream";
}

/** A subclass has the method `answer(request, response)`. If that fails, the answer is 404. */
export class Loopback {
  url = "";
  #server = createServer((request, response) =>
    this.answer(request, response).catch(() => response.writeHead(404).end()),
  );

  async start(path = "/") {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${path}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
