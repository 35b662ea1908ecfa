import type { Command } from "../../../engine/match/commands.ts";
import { forThisPosition, pendingCommands } from "../pending-commands.ts";
import type { LiveLog } from "../socket/live-log.ts";
import type { Guest } from "../storage/guests.ts";

/** The commands of one online game's page. Each is stored first, and sent by the page for as long as that is open. */
export class GameCommands {
  readonly #game: string;
  readonly #log: LiveLog;
  readonly #closed: AbortSignal;

  constructor(game: string, log: LiveLog, closed: AbortSignal) {
    this.#game = game;
    this.#log = log;
    this.#closed = closed;
    pendingCommands.changes.subscribe(() => this.#dropRemoved(), closed);
  }

  /** What is stored for this game and player, from this tab or another. */
  stored(guest: Guest | undefined): Command[] {
    return pendingCommands.waiting
      .filter(({ game, player }) => game === this.#game && player === guest?.id)
      .map(({ command }) => command);
  }

  /** A command that is already waiting is not sent twice, as it would be after a double tap. */
  send(guest: Guest, command: Command): void {
    const isSame = (other: Command): boolean =>
      JSON.stringify({ ...other, id: "" }) === JSON.stringify({ ...forThisPosition(command), id: "" });
    if (!this.#log.unsettled.some(isSame)) this.#submit(guest, command, false);
  }

  /** Takes over what was stored before the page opened. A join from `joinOnArrival` has no `after` yet. */
  resume(guest: Guest, seq: number): void {
    for (const command of this.stored(guest)) this.#submit(guest, { after: seq, ...command }, true);
  }

  #submit({ id, token }: Guest, given: Command, isRepeat: boolean): void {
    const command = forThisPosition(given);
    pendingCommands.claim(command.id, this.#closed);
    pendingCommands.add(this.#game, id, command);
    this.#log.send({ command, token, isRepeat });
  }

  /** A command leaves the store when it is called off, or when another tab has had its answer. */
  #dropRemoved(): void {
    const waiting = new Set(pendingCommands.waiting.map(({ command }) => command.id));
    for (const { id } of this.#log.unsettled) if (!waiting.has(id)) this.#log.cancel(id);
  }
}
