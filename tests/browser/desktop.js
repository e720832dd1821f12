// The server, and the native game under Xvfb, for the page to play against.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Player } from "./player.js";

/**
 * @typedef {import("node:test").TestContext} Test
 * @typedef {import("./phone.js").Report} Report
 */

const TIMEOUT_MILLIS = 120_000;

/** The calls that build each program for the Rust tests, so that one build serves both. */
const BUILDS = {
  "tile-rotation": ["build", "--locked", "--package=tile-rotation", "--features=dev"],
  "tile-server": ["test-crates", "--no-run"],
};

/** @param {keyof BUILDS} name */
function build(name) {
  const flags = [...BUILDS[name], "--message-format=json"];
  const messages = execFileSync("cargo", flags, { encoding: "utf8", maxBuffer: 1 << 28 });
  const lines = messages.trim().split("\n");
  const programs = lines.map((line) => JSON.parse(line).executable);
  return programs.find((path) => path && basename(path) === name);
}

/**
 * Runs a program in a folder of its own until the test ends, and returns the lines that it prints.
 * @param {Test} test
 * @param {string} program
 * @param {string[]} flags
 * @param {Record<string, string>} variables
 */
async function run(test, program, flags, variables = {}) {
  const cwd = await mkdtemp(join(tmpdir(), "tile-rotation-desktop-"));
  const env = { ...process.env, XDG_RUNTIME_DIR: cwd, LANGUAGE: "en", ...variables };
  const child = spawn(program, flags, { cwd, env, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "close");
  test.after(async () => {
    child.kill();
    await ended;
    await rm(cwd, { recursive: true, force: true });
  });
  return createInterface({ input: child.stdout });
}

/**
 * Returns the address of a server that also serves the page.
 * @param {Test} test
 * @param {string[]} flags
 */
export async function startServer(test, flags = []) {
  const site = resolve(process.env.TILE_WEB ?? "dist/web");
  const lines = await run(test, build("tile-server"), [
    "--listen=127.0.0.1:0",
    `--web=${site}`,
    ...flags,
  ]);
  const [listening] = await once(lines, "line");
  return String(listening.split(" ").pop());
}

export class Desktop extends Player {
  /** @type {Report} */
  report = {};
  display = "";

  /**
   * @param {Test} test
   * @param {string[]} flags
   */
  async start(test, flags) {
    const game = build("tile-rotation");
    const screen = "-displayfd 1 -noreset -nolisten tcp -screen 0 390x844x24".split(" ");
    this.display = `:${await once(await run(test, "Xvfb", screen), "line")}`;
    const usual = ["--report", "--window=390x844", "--data-dir=."];
    // That build links Bevy and the standard library dynamically.
    const std = execFileSync("rustc", ["--print=target-libdir"], { encoding: "utf8" }).trim();
    const LD_LIBRARY_PATH = `${join(dirname(game), "deps")}:${std}`;
    const variables = { DISPLAY: this.display, WINIT_X11_SCALE_FACTOR: "1", LD_LIBRARY_PATH };
    const lines = await run(test, game, [...usual, ...flags], variables);
    lines.on("line", (line) => (this.report = JSON.parse(line)));
    await this.expect((report) => report.screen === "board");
    return this;
  }

  /** @param {(report: Report) => boolean} wanted */
  async expect(wanted) {
    const deadline = Date.now() + TIMEOUT_MILLIS;
    while (!wanted(this.report)) {
      assert(Date.now() < deadline, JSON.stringify(this.report));
      await sleep(50);
    }
    return this.report;
  }

  /** @param {import("./phone.js").Point} point */
  async tap({ x, y }) {
    const click = ["mousemove", x.toFixed(), y.toFixed(), "click", "1"];
    execFileSync("xdotool", click, { env: { ...process.env, DISPLAY: this.display } });
  }
}
