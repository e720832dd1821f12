// Enough of W3C WebDriver to play in the browsers that Playwright can't drive as Debian builds them.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const TIMEOUT_MILLIS = 120_000;

/**
 * Tries until it doesn't throw, or the time is up.
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function eventually(attempt) {
  const deadline = Date.now() + TIMEOUT_MILLIS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(200);
  }
}

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Driver {
  #url = "";
  /** @type {(() => Promise<unknown>)[]} */
  #undo = [];

  /**
   * Opens a browser with nothing stored, on a display of its own, until the test ends.
   * @param {import("node:test").TestContext} test
   * @param {string} program the browser's WebDriver
   */
  async start(test, program) {
    test.after(async () => {
      for (const undo of this.#undo.reverse()) await undo();
    });
    const home = await mkdtemp(join(tmpdir(), "tile-rotation-webdriver-"));
    this.#undo.push(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
    const screen = "-displayfd 1 -noreset -nolisten tcp -screen 0 1024x900x24".split(" ");
    const [display] = await once((await this.#run("Xvfb", screen, process.env)).stdout, "data");

    const port = await freePort();
    const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(display).trim()}` };
    (await this.#run(program, [`--port=${port}`], env)).stdout.resume();
    this.#url = `http://127.0.0.1:${port}`;
    await eventually(() => this.send("GET", "/status"));
    const { sessionId } = await this.send("POST", "/session", { capabilities: {} });
    this.#url += `/session/${sessionId}`;
    // After a crash there is no session left to end, and the test has failed already.
    this.#undo.push(() => this.send("DELETE", "").catch(console.warn));
    return this;
  }

  /**
   * @param {string} program
   * @param {string[]} flags
   * @param {NodeJS.ProcessEnv} env
   */
  async #run(program, flags, env) {
    const child = spawn(program, flags, { env, stdio: ["ignore", "pipe", "ignore"] });
    await once(child, "spawn");
    const ended = once(child, "exit");
    this.#undo.push(() => {
      child.kill();
      child.stdout.destroy();
      return ended;
    });
    return child;
  }

  /**
   * @param {"GET" | "POST" | "DELETE"} method
   * @param {string} command
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  async send(method, command, body) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.#url + command, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert(response.ok, `${command}: ${value?.error}: ${value?.message}`);
    return value;
  }

  /**
   * Calls a function in the page, and waits for its result.
   * @param {(...values: any[]) => unknown} work
   * @param {unknown[]} args
   */
  evaluate(work, ...args) {
    return this.send("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  /** @param {import("../phone.js").Point} point */
  click({ x, y }) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return this.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /**
   * The green of each point on screen, from 0 to 255.
   * @param {import("../phone.js").Point[]} points
   * @returns {Promise<number[]>}
   */
  async brightness(points) {
    const read = async (png, points) => {
      const picture = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await picture.decode();
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      return points.map(({ x, y }) => canvas.getImageData(x, y, 1, 1).data[1]);
    };
    return this.evaluate(read, await this.send("GET", "/screenshot"), points);
  }
}
