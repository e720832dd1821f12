// What a test does in the same way to the page and to the desktop game.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** A subclass keeps `report` up to date, and has the methods `expect` and `tap`. */
export class Player {
  /** The report's pixels to one of the pointer's. */
  density = 1;

  /**
   * The middle of a tile, counted from 1.
   * @param {number} column
   * @param {number} row
   * @returns {import("./phone.js").Point}
   */
  tile(column, row) {
    const [x, y, width] = this.report.board_rect;
    const side = width / this.report.board.indexOf("/");
    return {
      x: (x + (column - 0.5) * side) / this.density,
      y: (y + (row - 0.5) * side) / this.density,
    };
  }

  /**
   * @param {string} name
   * @returns {import("./phone.js").Point}
   */
  button(name) {
    assert(name in this.report.buttons, `no ${name} among ${Object.keys(this.report.buttons)}`);
    const [x, y, width, height] = this.report.buttons[name];
    return { x: (x + width / 2) / this.density, y: (y + height / 2) / this.density };
  }

  /**
   * Presses buttons, and waits for each to change the report.
   * @param {string} names
   */
  async press(names) {
    for (const name of names.split(" ")) {
      const before = await this.expect((report) => name in report.buttons);
      await this.tap(this.button(name));
      // A choice of rules or a stepper changes nothing that is reported.
      if (/^rules-|-less$/.test(name)) await sleep(500);
      else await this.expect((report) => report !== before);
    }
  }
}
