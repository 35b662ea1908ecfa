import { fold } from "../../engine/match/evolve.ts";
import { loadKit } from "../kits.ts";
import { samplePath } from "../shell/routes.ts";
import type { GameSource, SourceListener, SourceState } from "./source.ts";

async function load(game: string): Promise<SourceState> {
  const kit = await loadKit(game);
  if (!kit) return { kind: "not-found" };
  const { events, secret } = await kit.sampleGame();
  const match = fold(kit.rules, events);
  const names = match.seats.map(({ colour }) => kit.colourName(colour));
  return {
    kind: "ready",
    game: { kit, match, events, secret, names, link: location.origin + samplePath(game) },
  };
}

/** The finished game that ships with the site. */
export function sampleGame(game: string, listener: SourceListener): GameSource {
  load(game).then(listener.changed, () => listener.changed({ kind: "unreadable" }));
  return { close: () => {} };
}
