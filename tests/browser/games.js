// Years of games, made up.

import { readFileSync } from "node:fs";

/**
 * Finished puzzles of about 3.5 kB each: EXAMPLE, after some turns that come to nothing.
 * @param {number} count
 * @returns {{ file: string, text: string }[]}
 */
export function manyGames(count) {
  const turns = [...Array(84).fill(["4,4+", "4,4-"]).flat(), "2,1-", "3,3+", "1,2-", "3,1-"];
  return Array.from({ length: count }, (_, place) => {
    const events = turns.map((turn, at) => `(Turn("${turn}"),${1000 * at + place})`);
    const session = `design:"gender",origin:Typed,board:"3202/1320/2003/0231",solution:"3132/0201/2023/0201",ranked:false,hinted:false,posted:true,millis:${200_000 + place},events:[${events}],burst:None`;
    return {
      file: `game-${(place + 1).toString(16).padStart(16, "0")}.ron`,
      text: `(id:${place + 1},day:20000,is_kept:true,session:Puzzle((${session})))`,
    };
  });
}

/**
 * The first sample of a backup, with these games after its own three.
 * @param {number} count
 * @returns {Buffer}
 */
export function backupWith(count) {
  const sample = readFileSync("tests/formats/version-1-backup.ron", "utf8");
  const games = manyGames(count).map(({ text }) => `,${text}`);
  return Buffer.from(sample.replace("],statistics:", () => `${games.join("")}],statistics:`));
}
