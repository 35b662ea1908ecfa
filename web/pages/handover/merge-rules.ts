// What a handover carries, and what happens when the new address has another item under the same id.
import { devicePath, studyPath } from "../../data/paths.ts";
import { randomHex } from "../../data/random.ts";
import { mergeNotes } from "../../data/notes/merge-notes.ts";
import type { BrowserStore } from "../../data/storage/browser-store.ts";
import { dailyPuzzles } from "../../data/storage/daily-puzzle.ts";
import { deviceGames, type SavedGame } from "../../data/storage/device-games.ts";
import { gameCopies } from "../../data/storage/game-copies.ts";
import { summaries } from "../../data/storage/game-summaries.ts";
import { guests } from "../../data/storage/guests.ts";
import { lessons } from "../../data/storage/lessons.ts";
import { levels } from "../../data/storage/levels.ts";
import { muted } from "../../data/storage/muted.ts";
import { noteDrafts } from "../../data/storage/note-drafts.ts";
import { puzzleProgress } from "../../data/storage/puzzles.ts";
import { reviews } from "../../data/storage/reviews.ts";
import { chosenSettings, firstVisit } from "../../data/storage/settings.ts";
import { drafts, studies } from "../../data/storage/studies.ts";
import { tacticsProgress } from "../../data/storage/tactics.ts";
import { triedLines } from "../../data/storage/tried-lines.ts";
import { unsentCommands } from "../../data/storage/unsent-commands.ts";
import { savedBoards } from "../../games/hextri/saved-boards.ts";

/** One item to store. */
export interface Write {
  readonly store: BrowserStore<object>;
  readonly id: string;
  readonly item: object;
}

interface Conflict<Item> {
  readonly id: string;
  readonly here: Item;
  readonly arriving: Item;
}

export interface MergeRule<Item extends object = object> {
  readonly store: BrowserStore<Item>;
  merge(conflict: Conflict<Item>): Write[];
}

const write = <Item extends object>(store: BrowserStore<Item>, id: string, item: Item): Write => ({
  store,
  id,
  item,
});

const keepHere = (store: BrowserStore<object>): MergeRule => ({ store, merge: () => [] });

const combine = <Item extends object>(
  store: BrowserStore<Item>,
  combined: (here: Item, arriving: Item) => Item,
): MergeRule<Item> => ({
  store,
  merge: ({ id, here, arriving }) => [write(store, id, combined(here, arriving))],
});

/** `copy` stores the arriving item under another id. */
const keepBoth = <Item extends object>(
  store: BrowserStore<Item>,
  copy: (conflict: Conflict<Item>) => Write[],
): MergeRule<Item> => ({ store, merge: copy });

const union = <Value>(here: readonly Value[], arriving: readonly Value[]): Value[] => [
  ...new Set([...here, ...arriving]),
];

const continues = (game: SavedGame, start: SavedGame): boolean =>
  JSON.stringify(game.events.slice(0, start.events.length)) === JSON.stringify(start.events);

/** A game that was played on at both addresses becomes two. */
function mergeDeviceGames({ id, here, arriving }: Conflict<SavedGame>): Write[] {
  if (continues(here, arriving)) return [];
  if (continues(arriving, here)) return [write(deviceGames, id, arriving)];
  const copy = randomHex(6);
  const [summary, path] = [summaries.get(devicePath(id)), devicePath(copy)];
  return [
    write(deviceGames, copy, arriving),
    ...(summary ? [write(summaries, path, { ...summary, path })] : []),
  ];
}

function freeBoardName(name: string): string {
  let number = 2;
  while (savedBoards.get(`${name} (${number})`)) number += 1;
  return `${name} (${number})`;
}

/** In the order in which they are stored, so that what matters most is saved if storage fills up. */
export const MERGE_RULES: readonly MergeRule[] = [
  // players.ts adds these.
  keepHere(guests),
  keepHere(unsentCommands),
  combine(noteDrafts, (here, { base, text }) => ({ ...here, text: mergeNotes(base, here.text, text) })),
  combine(chosenSettings, (here, arriving) => ({ ...arriving, ...here })),
  combine(firstVisit, (here, arriving) => ({ hadPatterns: here.hadPatterns || arriving.hadPatterns })),
  combine(lessons, (here, arriving) => ({ done: union(here.done, arriving.done) })),
  combine(tacticsProgress, (here, arriving) => ({ solved: union(here.solved, arriving.solved) })),
  combine(dailyPuzzles, (here, arriving) => ({
    ...arriving,
    ...here,
    solved: union(here.solved, arriving.solved),
  })),
  combine(puzzleProgress, (here, arriving) => ({ ...here, solution: here.solution ?? arriving.solution })),
  keepHere(levels),
  keepHere(muted),
  keepHere(summaries),
  keepBoth(deviceGames, mergeDeviceGames),
  keepBoth(savedBoards, ({ here, arriving }) => {
    const name = freeBoardName(here.name);
    return [write(savedBoards, name, { ...arriving, name })];
  }),
  keepBoth(studies, ({ here, arriving }) => {
    const path = studyPath(randomHex(6));
    return here.text === arriving.text ? [] : [write(studies, path, { ...arriving, path })];
  }),
  combine(drafts, (here, arriving) => ({ text: `${here.text}\n\n${arriving.text}` })),
  keepHere(triedLines),
  keepHere(gameCopies),
  keepHere(reviews),
];
