// Turns requests into commands for the pairing decider, and hands them to `handleCommand`.
import { CommandEnvelope } from "../../engine/match/commands.ts";
import { PairingCommand } from "../../engine/pairing/commands.ts";
import { parseInput } from "../../engine/protocol/parse.ts";
import type { Result } from "../../engine/result.ts";
import { findEarlierAnswer, handleCommand } from "../event-store/handle-command.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import type { Services } from "../services.ts";
import type { LoadedPairing } from "./pairing.ts";

export async function submitPairingCommand(
  { pairings, now }: Services,
  { id, players, championshipId, unfinished }: LoadedPairing,
  sender: string,
  body: unknown,
): Promise<Result<unknown>> {
  const envelope = parseInput(CommandEnvelope, body);
  if (!envelope.ok) return envelope;
  const [streamId, metadata] = [streamIdOf("pairing", id), { player: sender, command: envelope.value.id }];
  const parsed = parseInput(PairingCommand, body);
  if (!parsed.ok) return (await findEarlierAnswer(pairings, streamId, metadata)) ?? parsed;
  const pairing = { championship: championshipId, players, unfinishedGames: unfinished };
  const command = { type: "player", sender, command: parsed.value, ...pairing } as const;
  return handleCommand(pairings, { streamId, command, metadata }, now);
}
