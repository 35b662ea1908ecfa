// Which modules of the client share a file. Left to itself, the bundler makes a file of each helper that two pages
// share. A browser fetches six at a time over HTTP/1.1, and AWS charges for each file of the copy for offline use.
import { normalizePath } from "vite";

interface ModuleGraph {
  getModuleInfo(id: string): { readonly importers: readonly string[] } | null;
}

interface ChunkGroup {
  readonly debugName: string;
  name(id: string, graph: ModuleGraph): string | null;
}

/** The parts of the client, by the modules that `import()` loads. The bundler places any other module by itself. */
const PARTS = {
  game: /web\/pages\/game\/game-page\.ts$/,
  tantrix: /web\/games\/tantrix\/kit\.ts$/,
  hextri: /web\/games\/hextri\/kit\.ts$/,
  home: /web\/pages\/home\/home-page\.ts$/,
  panels: /web\/app\/\w+-dialog\.ts$|web\/.*\/(waiting-room|play-again|offer-bar|device-game)\.ts$/,
  notes: /web\/.*\/(notes-panel|game-notes)\.ts$/,
  trial: /web\/pages\/game\/trial\//,
  records: /web\/table\/share\//,
  lists: /web\/pages\/(my-games|archive|play|players|pairing)\/|championships-page\.ts$/,
  championship: /championship-page\.ts$/,
  watch: /web\/pages\/watch\//,
  account: /web\/pages\/(account|privacy)\//,
  lessons: /web\/pages\/(learn|lessons)\/|web\/games\/.*(-rules\.ts|lessons\.ts|sample-game\.json)$/,
  puzzles: /web\/pages\/puzzles\//,
  tactics: /web\/pages\/tactics\//,
  study: /web\/pages\/(study|editor)\//,
  reporting: /web\/components\/moderation\/(report-dialog|sanction-notice)\.ts$/,
  moderation: /web\/pages\/moderation\/|web\/.*\/(action-dialog|player-moderation|championship-panel)\.ts$/,
  organising: /web\/pages\/championships\/(form\/(?!open)|organiser|overdue|seeding|table-record)/,
};
type Part = keyof typeof PARTS;

/** A later entry of `PARTS` can name a folder within an earlier one. */
const partOf = (path: string): Part | undefined =>
  (Object.keys(PARTS) as Part[]).findLast((part) => PARTS[part].test(path));

/** The parts that import a module, directly or not. A package has none: it goes with the first chunk that imports it. */
function partsUsing(id: string, graph: ModuleGraph): Part[] {
  const users = new Set(id.includes("node_modules") ? [] : [id]);
  for (const user of users) {
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  const paths = [...users].map(normalizePath);
  return (Object.keys(PARTS) as Part[]).filter((part) => paths.some((path) => partOf(path) === part));
}

/** A game's page and the home page get chunks of their own, so that they fetch nothing that they do not use. */
function chunkFor(parts: readonly Part[]): string | undefined {
  // Few people organise, so what their tools share with another part stays in that part's chunk.
  if (parts.length > 1 && parts.includes("organising"))
    return chunkFor(parts.filter((part) => part !== "organising"));
  const [game, tantrix, hextri] = [
    parts.includes("game"),
    parts.includes("tantrix"),
    parts.includes("hextri"),
  ];
  if (game ? tantrix || hextri || parts.includes("home") : tantrix && hextri) return "shared";
  if (game) return "game";
  if (tantrix) return "kit-tantrix";
  if (hextri) return "kit-hextri";
  if (parts.length <= 1) return parts[0];
  if (parts.every((part) => part === "reporting" || part === "moderation")) return "reporting";
  if (parts.every((part) => part === "tactics" || part === "study")) return "exercise";
  if (parts.includes("home")) return "home-shared";
  return parts.includes("records") ? "records" : "other-shared";
}

/** A group also takes what its modules import, so each comes after those that it imports from. */
const ORDER = [
  "shared",
  "game",
  "kit-tantrix",
  "kit-hextri",
  "home-shared",
  "home",
  "other-shared",
  "records",
  "panels",
  "notes",
  "trial",
  "lists",
  "championship",
  "watch",
  "account",
  "lessons",
  "puzzles",
  "exercise",
  "tactics",
  "study",
  "reporting",
  "moderation",
  "organising",
];

export const CHUNK_GROUPS: readonly ChunkGroup[] = ORDER.map((chunk) => ({
  debugName: chunk,
  name: (id, graph) => (chunkFor(partsUsing(id, graph)) === chunk ? chunk : null),
}));
