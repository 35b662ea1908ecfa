import { Championship } from "./championship.ts";

const LIVE_CLOCK = { kind: "fischer", initialSeconds: 600, incrementSeconds: 5 };

/** Starts a live round-robin of these people, in which a pairing plays `games`. Its games exist on return. */
export async function startRoundRobin(site, people, { games = 1, ...settings } = {}) {
  const phases = [{ format: "round-robin", games }];
  const championship = await Championship.open(site.api, people, { clock: LIVE_CLOCK, phases, ...settings });
  const all = await championship.start();
  await site.settled();
  const between = (...pair) => all.filter(({ players }) => pair.every((each) => players.includes(each)));
  return { championship, games: all, between };
}
