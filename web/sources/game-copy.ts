import { fold } from "../../engine/match/evolve.ts";
import type { ServedEvent } from "../../engine/match/events.ts";
import { namesIn } from "../../engine/match/names.ts";
import { statusOf } from "../../engine/match/state.ts";
import { withBotNames } from "../bots/words.ts";
import { loadBoardKit } from "../kits.ts";
import { gamePath } from "../shell/routes.ts";
import { openedGames, trimOpenedGames } from "../storage/opened-games.ts";
import { noteOf } from "../storage/own-games.ts";
import type { BareView } from "./source.ts";

/** This browser's copy of one game on the site, for when the site does not answer. */
export class GameCopy {
  readonly #id: string;
  readonly #path: string;
  /** How far the game was when it was last kept, and whether with its secret. */
  #kept: string | undefined;
  #view: Promise<BareView | undefined> | undefined;

  constructor(id: string, slot: number) {
    this.#id = id;
    this.#path = gamePath(id, slot);
  }

  keep({ match, names, seat, secret }: BareView, events: readonly ServedEvent[]): void {
    const [before, now] = [this.#kept, String([match.seq, secret])];
    if (match.steps.length === 0 || now === before) return;
    this.#kept = now;
    this.#view = undefined;
    openedGames.set(this.#id, {
      id: this.#id,
      note: noteOf(this.#path, match, names, seat),
      secret: secret ?? (before ? undefined : openedGames.get(this.#id)?.secret),
      events: [...events],
    });
    if (before === undefined) trimOpenedGames();
  }

  drop(): void {
    openedGames.remove(this.#id);
    this.#kept = this.#view = undefined;
  }

  /** The game as it was last seen, if it was, and if this release can read it. */
  view(): Promise<BareView | undefined> {
    return (this.#view ??= this.#read().catch(() => undefined));
  }

  async #read(): Promise<BareView | undefined> {
    const copy = openedGames.get(this.#id);
    const kit = copy && (await loadBoardKit(copy.events));
    if (!kit) return undefined;
    const { events, secret, note } = copy;
    const match = fold(kit.rules, events);
    const seat = note.path === this.#path ? note.seat : undefined;
    const isOver = statusOf(match) === "over";
    return {
      kit,
      match,
      events,
      secret,
      names: withBotNames(kit, match, namesIn(events)),
      // Nobody should move in a position that may be long gone.
      seat: isOver ? seat : undefined,
      copy: { seenAt: note.seenAt, seat },
      trouble: isOver ? undefined : "outdated",
      link: location.origin + gamePath(this.#id),
    };
  }
}
