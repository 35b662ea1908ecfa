// A pairing as the API serves it.
import { bracketOf, totalsOf } from "../../engine/championship/formats/knockout.ts";
import { isOrganiserOrDeputy } from "../../engine/championship/state.ts";
import { itemAt } from "../../engine/lists.ts";
import type { PairingPage } from "../../engine/protocol/pairings.ts";
import { readActions } from "../championships/actions.ts";
import { championshipCardOf } from "../championships/responses.ts";
import { loadNames } from "../players/names.ts";
import type { Services } from "../services.ts";
import type { LoadedPairing } from "./pairing.ts";
import { loadProposals } from "./queries.ts";

export function statusOf(pairing: LoadedPairing): PairingPage["status"] {
  const { championship, fixtures, unfinished, seq } = pairing;
  const isCancellation =
    championship.isCancelled &&
    championship.actions.findLast(({ type }) => type === "cancelled")?.seq === seq;
  if (isCancellation) return "cancelled";
  if (fixtures.length === 0) return "unpaired";
  return unfinished.length > 0 ? "unfinished" : "finished";
}

function placeOf({
  id,
  championship,
  fixtures,
  removed,
}: LoadedPairing): Pick<PairingPage, "phase" | "group" | "round" | "groups" | "knockoutRounds" | "winner"> {
  const { phase, group, round } = itemAt([...fixtures, ...removed], 0);
  const started = championship.startedPhases[phase];
  const bracket = started?.bracket && bracketOf(championship, phase);
  return {
    phase,
    group,
    round,
    groups: Math.max(started?.groups?.length ?? 1, group + 1),
    knockoutRounds: bracket?.length,
    winner: bracket?.[round - 1]?.find(({ pairing }) => pairing?.id === id)?.outcome.winner,
  };
}

export async function pairingPage(
  services: Services,
  pairing: LoadedPairing,
  reader: string | undefined,
): Promise<PairingPage> {
  const { id, seq, players, fixtures, removed, championship, championshipId } = pairing;
  const [nameOf, actions, { proposals, agreed }] = await Promise.all([
    loadNames(services.players, players),
    readActions(services, championship, { pairing: id }),
    loadProposals(services, id),
  ]);
  const totals = totalsOf(pairing, fixtures);
  const isOrganiser = reader !== undefined && isOrganiserOrDeputy(championship, reader);
  const seesProposals = isOrganiser || players.some((player) => player === reader);
  return {
    id,
    seq,
    now: services.now(),
    championship: championshipCardOf(championshipId, championship),
    ...placeOf(pairing),
    status: statusOf(pairing),
    players: players.map((player, index) => ({
      points: itemAt(totals, index),
      hasWithdrawn: championship.withdrawn.includes(player) || undefined,
      ...nameOf(player),
    })),
    fixtures,
    removedFixtures: removed,
    actions,
    isOrganiser,
    agreed,
    proposals: seesProposals
      ? proposals.map(({ player, time, at, status }) => ({ player, time, at, status }))
      : undefined,
  };
}
