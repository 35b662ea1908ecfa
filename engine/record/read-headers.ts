import { findRules, GAMES } from "../games.ts";
import { itemAt } from "../lists.ts";
import { parseInput } from "../protocol/parse.ts";
import { PlayerName } from "../protocol/text.ts";
import { ok, type Result } from "../result.ts";
import { rulesOfVersion, type Rules } from "../rules.ts";
import { numbersIn, plain, type Headers } from "./dialect.ts";
import { ALL_SIDES, dialectOf, sideOf } from "./dialects.ts";
import { flawAt } from "./flaw.ts";
import { FORMAT } from "./print.ts";
import type { HeaderProblem } from "./problems.ts";
import type { GameRecord, Proof, Tag } from "./record.ts";
import type { Header, Sheet } from "./sheets.ts";

const folded = (text: string): string => plain(text).toLowerCase();

/** Capitalises a header name that is all lower case or all upper case. */
const spelt = (name: string): string =>
  /[a-z]/.test(name) && /[A-Z]/.test(name)
    ? name
    : name.charAt(0).toUpperCase() + name.slice(1).toLowerCase();

class SheetHeaders implements Headers {
  readonly #all: ReadonlyMap<string, Header>;
  readonly #unread: Map<string, Header>;

  constructor({ headers }: Sheet) {
    this.#all = headers;
    this.#unread = new Map(headers);
  }

  get tags(): Tag[] {
    return [...this.#unread.values()].map(({ name, value }) => [spelt(name), value]);
  }

  get(name: string): string | undefined {
    this.#unread.delete(name.toLowerCase());
    return this.#all.get(name.toLowerCase())?.value;
  }

  wrong(name: string, problem: HeaderProblem): Result<never> {
    const header = this.#all.get(name.toLowerCase());
    const { line } = header ?? itemAt([...this.#all.values()], 0);
    return flawAt(line, problem, undefined, { header: name, isMissing: !header });
  }
}

function rulesIn(headers: Headers): Result<Rules> {
  const format = headers.get("Format") ?? FORMAT;
  if (folded(format) !== folded(FORMAT))
    return headers.wrong("Format", { kind: "other-format", known: FORMAT, typed: format });
  const game = folded(headers.get("Game") ?? "").replaceAll(/[ -]|duels$/g, "");
  const rules = findRules(GAMES, game);
  if (!rules.ok)
    return headers.wrong("Game", { kind: "not-one-of", known: GAMES.map((each) => each.game), typed: game });
  const [version = Infinity] = numbersIn(headers.get("Rules") ?? "1") ?? [];
  const named = rulesOfVersion(rules.value, version);
  return named ? ok(named) : headers.wrong("Rules", { kind: "newer-rules", version: rules.value.version });
}

/** Players are seated in the order of their headers. */
function seatsIn(headers: Headers, tags: readonly Tag[], rules: Rules): Result<GameRecord["seats"]> {
  const seats: { colour: string; name: string }[] = [];
  for (const side of tags.flatMap(
    ([name]) => ALL_SIDES.find((each) => folded(each) === folded(name)) ?? [],
  )) {
    const colour = rules.colours.find((each) => sideOf(each) === side);
    if (!colour) return headers.wrong(side, { kind: "no-such-colour", game: rules.game });
    const name = parseInput(PlayerName, headers.get(side)?.trim() || side);
    if (!name.ok) return headers.wrong(side, { kind: "bad-name", detail: name.error.message });
    seats.push({ colour, name: name.value });
  }
  return rules.playerCounts.includes(seats.length)
    ? ok(seats)
    : headers.wrong("Game", { kind: "player-count", found: seats.length });
}

function proofIn(headers: Headers, sides: readonly string[]): Result<Proof | undefined> {
  const [commitment, secret] = ["Commitment", "Secret"].map((name) =>
    headers.get(name)?.replaceAll(/\s/g, "").toLowerCase(),
  );
  if (!commitment && !secret) return ok(undefined);
  const isHash = (text: string): boolean => /^[0-9a-f]{64}$/.test(text);
  if (!commitment || !isHash(commitment)) return headers.wrong("Commitment", { kind: "not-a-hash" });
  if (secret && !isHash(secret)) return headers.wrong("Secret", { kind: "not-a-hash" });
  const skipped = numbersIn(headers.get("Skipped") ?? "");
  if (!skipped) return headers.wrong("Skipped", { kind: "not-numbers" });
  const joinIds = sides.map((side) => headers.get(`${side}JoinId`));
  return ok({ commitment, joinIds, skipped, ...(secret && { secret }) });
}

/** Reads everything in a record except its moves. */
export function readHeaders(sheet: Sheet): Result<Omit<GameRecord, "tree">> {
  const headers = new SheetHeaders(sheet);
  const rules = rulesIn(headers);
  if (!rules.ok) return rules;
  const seats = seatsIn(headers, headers.tags, rules.value);
  if (!seats.ok) return seats;
  const sides = seats.value.map(({ colour }) => sideOf(colour));

  const starter = headers.get("First");
  const first = starter === undefined ? undefined : sides.map(folded).indexOf(folded(starter));
  if (first === -1) return headers.wrong("First", { kind: "not-one-of", known: sides });
  const beginning = dialectOf(rules.value.game).read(headers, sides, first);
  if (!beginning.ok) return beginning;
  const proof = proofIn(headers, sides);
  if (!proof.ok) return proof;
  return ok({
    rules: rules.value,
    seats: seats.value,
    ...beginning.value,
    proof: proof.value,
    tags: headers.tags,
  });
}
