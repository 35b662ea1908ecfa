// Which of the client's modules travel together. Each request is paid for, and tiny files compress badly.
import { existsSync, readdirSync } from "node:fs";
import { build, type Rolldown } from "vite";

type Group = Rolldown.CodeSplittingGroup;

const GAMES = readdirSync("web")
  .filter((folder) => existsSync(`web/${folder}/board-kit.ts`))
  .join("|");
const OF_ONE_GAME = new RegExp(`/(engine|web)/(${GAMES})/`);
/** These load only on their own pages, however many those are. */
const APART = new RegExp(
  `/(engine|web|node_modules)/((${GAMES}|board|record|study|share|review|puzzles|solitaire|p-map)/|games\\.ts)`,
);

/** The modules that a chunk cannot run without. */
function needs(chunks: readonly Rolldown.OutputChunk[], first: Rolldown.OutputChunk): Set<string> {
  const found = new Set([first]);
  for (const { imports } of found) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  }
  return new Set([...found].flatMap(({ moduleIds }) => moduleIds));
}

/**
 * A game opens with two files: what every board needs, and its own board. Only a bundler knows what is left
 * once all that is unused has been shaken out, so a trial build, which is not written, finds that out.
 */
export async function chunking(): Promise<Rolldown.RolldownOptions> {
  const trial = [await build({ logLevel: "warn", build: { write: false, minify: false } })].flat();
  const chunks = trial
    .flatMap((each) => ("output" in each ? each.output : []))
    .filter((file) => file.type === "chunk");
  const needsOf = (module: RegExp): Set<string>[] =>
    chunks
      .filter(({ moduleIds }) => moduleIds.some((id) => module.test(id)))
      .map((chunk) => needs(chunks, chunk));
  const [entry] = needsOf(/web\/main\.ts$/);
  const [surroundings] = needsOf(/web\/game\/surroundings\.ts$/);
  const [pages] = needsOf(/web\/shell\/pages\.ts$/);
  const boards = needsOf(/\/board-kit\.ts$/);
  const kits = needsOf(/web\/\w+\/kit\.ts$/);
  const each = (name: string, sets: Set<string>[]): Group[] =>
    sets.map((set) => ({ name, test: (id) => set.has(id) && OF_ONE_GAME.test(id) }));
  const groups: Group[] = [
    {
      name: "site",
      test: (id) => entry?.has(id) || (!OF_ONE_GAME.test(id) && boards.some((board) => board.has(id))),
    },
    ...each("board", boards),
    ...each("kit", kits),
    { name: "controls", minShareCount: 2, test: (id) => surroundings?.has(id) && !APART.test(id) },
    { name: "pages", test: (id) => pages?.has(id) },
    { name: "shared", minShareCount: 2, test: (id) => !APART.test(id) },
  ];
  return {
    preserveEntrySignatures: false,
    output: { codeSplitting: { includeDependenciesRecursively: false, groups } },
  };
}
