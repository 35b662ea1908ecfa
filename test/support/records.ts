import { hextri } from "../../engine/hextri/rules.ts";
import { actKey } from "../../engine/record/acts.ts";
import { recordOf } from "../../engine/record/log.ts";
import { parseRecord } from "../../engine/record/parse.ts";
import { childrenOf, START } from "../../engine/record/tree.ts";
import { livelyMove } from "./duels.ts";
import { TestGame } from "./random-games.ts";

const NAMES = ["Ada", "Bőrönd", "Cy", "Di", "Ed", "Flo"];

export const recordAt = ({ match, events, secret }, names = NAMES) =>
  recordOf({ match, events, secret, names });

/** A game of HEX-TRI with battles in it. */
export function duelTable(settings = {}, moves = Infinity) {
  const table = new TestGame({ rules: hextri, ...settings });
  for (let made = 0; made < moves && table.position.toMove !== null; made++) {
    const move = hextri.formatMove(livelyMove(table.position, table.pick));
    table.send(table.mover, { type: "move", move, after: table.match.seq });
  }
  return table;
}

/** A text that must be a record. */
export function parsed(text) {
  const record = parseRecord(text);
  if (!record.ok) throw new Error(record.error.message);
  return record.value;
}

/** A record without the ids of its steps, which no text holds. Each step is named by the forks that lead to it. */
export function shapeOf({ rules, tree, played, tags, ...rest }) {
  const steps = [];
  const paths = new Map([[START, ""]]);
  for (const { id, act, position, comment } of tree) {
    steps.push({ path: paths.get(id), act: act && actKey(act), position, comment, isPlayed: id === played });
    for (const [index, next] of childrenOf(tree, id).entries()) paths.set(next.id, paths.get(id) + index);
  }
  return {
    ...rest,
    game: rules.game,
    tags: tags.filter(([name]) => name !== "Result"),
    steps: steps.toSorted((a, b) => a.path.localeCompare(b.path)),
  };
}
