// The measured figures of the docs. With no argument, the table of docs/developers/figures.md.
// Name parts to run only those: `npm run bench -- moves playouts`.
import { parseArgs } from "node:util";
import { GAMES } from "../../engine/games.ts";
import * as bots from "./bots.ts";
import * as calibration from "./calibration.ts";
import { championship } from "./championship.ts";
import { dragging } from "./drag.ts";
import { lobby } from "./lobby/lobby.ts";
import * as opening from "./opening.ts";
import * as puzzles from "./puzzles.ts";
import { ratings } from "./ratings.ts";
import { release } from "./release.ts";
import * as replay from "./replay.ts";
import * as review from "./review.ts";
import { capacity } from "./site/capacity.ts";
import { coldRatings } from "./site/cold-ratings.ts";
import { importTime, roundTrips } from "./site/function.ts";
import { growth } from "./site/growth.ts";
import { longGame } from "./site/long-game.ts";
import { moves } from "./site/moves.ts";
import { restore } from "./site/restore.ts";
import { spectators } from "./site/spectators.ts";

const SITE = {
  moves,
  "round-trips": roundTrips,
  "long-game": longGame,
  spectators,
  import: importTime,
  ...opening.PARTS,
  drag: dragging,
  "cold-ratings": coldRatings,
  restore,
  growth,
  capacity,
  lobby,
};
const PARTS = {
  ...SITE,
  ...bots.PARTS,
  release,
  ...review.PARTS,
  ...calibration.PARTS,
  ...replay.PARTS,
  ...puzzles.PARTS,
  ratings,
  championship,
};

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "5" },
    minutes: { type: "string", default: "10" },
    games: { type: "string" },
    game: { type: "string" },
    players: { type: "string" },
    ms: { type: "string" },
    seed: { type: "string" },
    threads: { type: "string" },
    folder: { type: "string" },
  },
});

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";

function fail(problem) {
  console.error(problem);
  process.exit(1);
}
const unknown = wanted.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) fail(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);
for (const flag of ["runs", "minutes", "games", "players", "ms", "seed", "threads"]) {
  if (flag in flags && !/^[1-9]\d*$/.test(flags[flag])) fail(`--${flag} takes a whole number from 1 up.`);
}
const gameNames = GAMES.map(({ game }) => game);
if ("game" in flags && !gameNames.includes(flags.game)) fail(`--game takes one of ${gameNames.join(", ")}.`);
for (const part of wanted.length > 0 ? wanted : Object.keys(SITE)) await PARTS[part](flags);
