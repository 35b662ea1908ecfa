import { itemAt } from "../lists.ts";
import { winnersOf } from "../match/outcome.ts";
import { dialectOf, sideOf } from "./dialects.ts";
import { matchOf } from "./log.ts";
import type { GameRecord, Proof, Tag } from "./record.ts";
import { QUOTES } from "./sheets.ts";
import { endFrom, nextSteps, START, stepAt, type Step } from "./tree.ts";
import { AS_PLAYED, wordsFor } from "./words.ts";

export const FORMAT = "Hexroom 1";

export const RECORD_EXTENSION = "txt";

/** What must be escaped in a header's value. Any quotation mark before a `]` would end the value. */
const ENDS_A_VALUE = new RegExp(`[\\\\"]|\\](?<=[${QUOTES}]\\s*\\])`, "g");

const header = ([name, value]: Tag): string => `[${name} "${value.replaceAll(ENDS_A_VALUE, "\\$&")}"]`;

const comment = (text: string): string[] => (text ? [`{${text.replaceAll(/[\\}]/g, "\\$&")}}`] : []);

/** The Result header is only for human readers. The parser derives the result from the moves. */
function resultOf(record: GameRecord, sides: readonly string[]): string | undefined {
  const match = matchOf(record);
  const winners = winnersOf(match)?.map((seat) => itemAt(sides, seat));
  if (!winners?.length) return winners && "Aborted";
  const scores = record.rules.scores(itemAt(match.steps, -1).position).join("-");
  if (winners.length === sides.length) return `Draw, ${scores}`;
  return `${winners.join(" and ")} ${winners.length > 1 ? "share the win" : "wins"}, ${scores}`;
}

const given = (name: string, value: string | undefined): Tag[] => (value ? [[name, value]] : []);

const proofTags = ({ commitment, joinIds, skipped, secret }: Proof, sides: readonly string[]): Tag[] => [
  ["Commitment", commitment],
  ...sides.flatMap((side, seat) => given(`${side}JoinId`, joinIds[seat])),
  ...given("Skipped", skipped.join(" ")),
  ...given("Secret", secret),
];

function tagsOf(record: GameRecord, sides: readonly string[]): Tag[] {
  const { rules, seats, tree, proof } = record;
  const result = resultOf(record, sides);
  return [
    ["Format", FORMAT],
    ["Game", rules.game],
    ["Rules", String(rules.version)],
    ...record.tags.filter(([name]) => !result || name.toLowerCase() !== "result"),
    ...seats.map(({ colour, name }): Tag => [sideOf(colour), name]),
    ...given("Result", result),
    ...dialectOf(rules.game).write(record, sides),
    ["First", itemAt(sides, stepAt(tree, START).position.toMove ?? 0)],
    ...(proof ? proofTags(proof, sides) : []),
  ];
}

/** Prints one turn on each line, and each variation on lines of its own. */
function movesOf({ rules, tree, played }: GameRecord, sides: readonly string[]): string[] {
  const marked = played === endFrom(tree, START) ? undefined : played;
  const wordsOf = ({ id, act, moves, comment: text }: Step): string[] => [
    ...(act?.type === "moved" ? [`${moves}.`] : []),
    ...(act ? [wordsFor(act, sides)] : []),
    ...(id === marked ? [AS_PLAYED] : []),
    ...comment(text),
  ];

  function linesFrom(first: Step | undefined, withVariations: boolean): string[] {
    const lines: string[] = [];
    let turnGoesOn = false;
    for (let step = first; step; step = nextSteps(tree, step.id)[0]) {
      const parent = stepAt(tree, step.parent ?? START);
      const isMove = step.act?.type === "moved";
      lines.push([...(turnGoesOn && isMove ? lines.splice(-1) : []), ...wordsOf(step)].join(" "));
      const others = withVariations || step !== first ? nextSteps(tree, parent.id).slice(1) : [];
      for (const other of others) {
        const inner = linesFrom(other, false);
        for (const [index, line] of inner.entries())
          lines.push(`${index === 0 ? "  (" : "   "}${line}${index === inner.length - 1 ? ")" : ""}`);
      }
      turnGoesOn = isMove && others.length === 0 && rules.turnGoesOn(parent.position, step.position);
    }
    return lines;
  }
  const opening = wordsOf(stepAt(tree, START)).join(" ");
  return [...(opening ? [opening] : []), ...linesFrom(nextSteps(tree, START)[0], true)];
}

export function printRecord(record: GameRecord): string {
  const sides = record.seats.map(({ colour }) => sideOf(colour));
  return [...tagsOf(record, sides).map(header), "", ...movesOf(record, sides), ""].join("\n");
}
