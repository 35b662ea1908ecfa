import type { ServedEvent } from "../../../engine/match/events.ts";
import { namesIn } from "../../../engine/match/names.ts";
import { statusOf } from "../../../engine/match/state.ts";
import { gamePath } from "../paths.ts";
import { gameCopies, trimGameCopies } from "../storage/game-copies.ts";
import { summarize } from "../storage/game-summaries.ts";
import { foldLog } from "./fold-log.ts";
import type { GameSnapshot, SourceHost } from "./source.ts";

/** This browser's copy of one online game, for when the site does not answer. */
export class OfflineCopy {
  readonly #id: string;
  readonly #path: string;
  /** How far the game was when it was last saved, and whether with its secret. */
  #saved: string | undefined;
  #snapshot: Promise<GameSnapshot | undefined> | undefined;

  constructor(id: string, slot: number) {
    this.#id = id;
    this.#path = gamePath(id, slot);
  }

  save({ match, names, seat, secret }: GameSnapshot, events: readonly ServedEvent[]): void {
    const [before, now] = [this.#saved, String([match.seq, secret])];
    if (match.steps.length === 0 || now === before) return;
    this.#saved = now;
    this.#snapshot = undefined;
    gameCopies.set(this.#id, {
      id: this.#id,
      note: summarize(this.#path, match, names, seat),
      secret: secret ?? (before ? undefined : gameCopies.get(this.#id)?.secret),
      events: [...events],
    });
    if (before === undefined) trimGameCopies();
  }

  remove(): void {
    gameCopies.remove(this.#id);
    this.#saved = this.#snapshot = undefined;
  }

  /** The game as it was last seen, if it was, and if this release can read it. */
  load(host: SourceHost): Promise<GameSnapshot | undefined> {
    return (this.#snapshot ??= this.#read(host).catch(() => undefined));
  }

  async #read(host: SourceHost): Promise<GameSnapshot | undefined> {
    const copy = gameCopies.get(this.#id);
    if (!copy) return undefined;
    const { events, secret, note } = copy;
    const match = await foldLog(host, events);
    if (match === "unsupported") return undefined;
    const seat = note.path === this.#path ? note.seat : undefined;
    const isOver = statusOf(match) === "over";
    return {
      match,
      events,
      secret,
      names: namesIn(events),
      // Nobody should move in a position that may be long gone.
      seat: isOver ? seat : undefined,
      offlineCopy: { seenAt: note.seenAt, seat },
      connection: isOver ? undefined : "outdated",
      link: location.origin + gamePath(this.#id),
    };
  }
}
