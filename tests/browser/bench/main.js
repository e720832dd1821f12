// The page in Chromium beside a bare Bevy page, as rows for the table of `cargo xtask bench`.
// The arguments are the two pages' folders.

import { measureFrames } from "./frames.js";
import { measureManyGames } from "./many.js";
import { measureStarts } from "./starts.js";

const [game, bare] = process.argv.slice(2);
await measureStarts(game, bare);
await measureManyGames(game);
await measureFrames(game, bare);
