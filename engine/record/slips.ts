// The last pass over a game: refuses it if a slip of the hand has kept a move, a header or an ending from being
// read.
import type { Result } from "../result.ts";
import { printerOf } from "./as-printed.ts";
import { recordErrorAt } from "./error.ts";
import { recordFormatOf, SIDE_NAMES, sideName } from "./formats.ts";
import { isMisspelling } from "./header-like.ts";
import type { Header } from "./header.ts";
import { HiddenTextFinder, type PlacedComment } from "./hidden-text.ts";
import type { MoveReader } from "./move-reader.ts";
import { phraseFinder } from "./prose.ts";
import type { GameRecord } from "./record.ts";
import type { TokenizedGame } from "./split-games.ts";
import { mainLineEnd, START } from "./tree.ts";

type Slip = Result<never> | undefined;

function firstSlip<Item>(items: Iterable<Item>, check: (item: Item) => Slip): Slip {
  for (const item of items) {
    const slip = check(item);
    if (slip) return slip;
  }
  return undefined;
}

/** Finds a tag that was meant as something else: a header that the game lacks, a move or an ending. */
function slipInTags({ headers }: TokenizedGame, record: GameRecord): Slip {
  const { rules, tags } = record;
  const settings = recordFormatOf(rules.game)
    .write(
      record,
      record.seats.map(({ colour }) => sideName(colour)),
    )
    .map(([name]) => name);
  const absent = ["Format", "Rules", "First", ...settings, ...rules.colours.map(sideName)].filter(
    (name) => !headers.has(name.toLowerCase()),
  );
  const phrasesIn = phraseFinder(record);

  function check({ name, value, line }: Header): Slip {
    const meant = absent.find((each) => isMisspelling(name, value, each));
    if (meant) return recordErrorAt(line, { kind: "misspelt-header", typed: name, meant });
    const side = SIDE_NAMES.find((each) => `${each}hand`.toLowerCase() === name.toLowerCase());
    if (side && absent.includes(side)) return recordErrorAt(line, { kind: "hand-without-player", side });
    const [first] = phrasesIn(`${name} ${value}`);
    const isAct = first && first.kind !== "word" && (!first.isEverydayWord || value === "");
    return isAct ? recordErrorAt(line, { kind: "in-square-brackets", typed: first.text }) : undefined;
  }
  return firstSlip(
    tags.flatMap(([name]) => headers.get(name.toLowerCase()) ?? []),
    check,
  );
}

export function findSlip(game: TokenizedGame, record: GameRecord, { comments, numbers }: MoveReader): Slip {
  const finder = new HiddenTextFinder(record, game, numbers);
  const inUnclosed = (comment: PlacedComment): Slip => finder.inUnclosedComment(comment);
  const inAny = (comment: PlacedComment): Slip => inUnclosed(comment) ?? finder.inComment(comment);

  const [firstHeader] = game.headers.values();
  const above = comments.filter(({ token }) => token.line < (firstHeader?.line ?? 0));
  const at = mainLineEnd(record.tree, START);
  const below = game.commentsBelow.map((token) => ({ token, at, followsNumber: false }));

  function inGame(): Slip {
    const slip = slipInTags(game, record) ?? firstSlip(comments, inAny);
    const printer = slip && printerOf(game, record);
    if (printer === "earlier") return undefined;
    return printer === "current" ? firstSlip(comments, inUnclosed) : slip;
  }
  return (
    firstSlip(game.title, (token) => finder.inTitle(token)) ??
    firstSlip(above, inAny) ??
    inGame() ??
    firstSlip(below, inAny)
  );
}
