import { foldLog } from "../data/game-sources/fold-log.ts";
import type { GameSource, SourceHost, SourceState } from "../data/game-sources/source.ts";
import { samplePath } from "../data/paths.ts";
import { loadKit } from "../games/kits.ts";

async function load(game: string, host: SourceHost): Promise<SourceState> {
  const kit = await loadKit(game);
  if (!kit) return { kind: "not-found" };
  const { events, secret } = await kit.sampleGame();
  const match = await foldLog(host, events);
  if (match === "unsupported") return { kind: match };
  return {
    kind: "ready",
    game: { match, events, secret, names: [], link: location.origin + samplePath(game) },
  };
}

/** The finished game that ships with the site. Its players have no names. */
export function sampleGame(game: string, host: SourceHost): GameSource {
  load(game, host).then(host.changed, () => host.changed({ kind: "unreadable" }));
  return { close: () => {} };
}
