import { chanceFrom, commitmentTo, SECRET_BYTES } from "../../engine/chance.ts";
import { itemAt } from "../../engine/lists.ts";
import { create } from "../../engine/match/create.ts";
import { decide, takeBack, type Context } from "../../engine/match/decide.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import { evolve, fold } from "../../engine/match/evolve.ts";
import { positionOf, type Match } from "../../engine/match/state.ts";
import { ok, type Result } from "../../engine/result.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Kit } from "../kit.ts";
import { loadKitOfLog } from "../kits.ts";
import { newCommandId, randomHex } from "../random.ts";
import { devicePath } from "../shell/routes.ts";
import { deviceGames, type SavedGame } from "../storage/device-games.ts";
import { noteOwnGame } from "../storage/own-games.ts";
import type { GameSource, SourceListener } from "./source.ts";

export interface Person {
  readonly name: string;
  readonly colour: string;
}

const contextFor = (secret: string): Context => ({ now: Date.now(), chance: chanceFrom(secret) });

/** Seats these people in a new game on this device, and returns its page. */
export function startDeviceGame(rules: Rules, people: readonly Person[], options?: unknown): Result<string> {
  const secret = randomHex(SECRET_BYTES);
  const settings = { players: people.length, options };
  const created = create(rules, settings, { now: Date.now(), commitment: commitmentTo(secret) });
  if (!created.ok) return created;
  const events = [created.value];
  for (const [seat, { colour }] of people.entries()) {
    const join = { id: newCommandId(), type: "join", colour, player: `seat-${seat}` } as const;
    const joined = decide(fold(rules, events), join, contextFor(secret));
    if (!joined.ok) return joined;
    events.push(...joined.value);
  }
  const id = randomHex(6);
  deviceGames.set(id, { secret, names: people.map(({ name }) => name), events });
  return ok(devicePath(id));
}

interface Loaded {
  readonly kit: Kit;
  readonly saved: SavedGame;
  readonly match: Match;
}

/** A game that several people play on one screen. The decider runs here, and the log is in the browser's storage. */
export class DeviceGame implements GameSource {
  readonly #id: string;
  readonly #listener: SourceListener;
  readonly #closing = new AbortController();
  #loaded: Loaded | undefined;

  constructor(id: string, listener: SourceListener) {
    this.#id = id;
    this.#listener = listener;
    const load = (): void => void this.#load().catch(() => listener.changed({ kind: "unreadable" }));
    deviceGames.watch((changed) => changed === id && load(), this.#closing.signal);
    load();
  }

  move(move: string): void {
    this.#append((match, context) =>
      decide(match, { ...fromMover(match), type: "move", move, after: match.seq }, context),
    );
  }

  /** The player to move resigns. */
  resign(): void {
    this.#append((match, context) => decide(match, { ...fromMover(match), type: "resign" }, context));
  }

  undo(): void {
    this.#append((match, { now }) => takeBack(match, now));
  }

  async playAgain(): Promise<Result<string>> {
    if (!this.#loaded) throw new Error("The game has not loaded");
    const { match, saved } = this.#loaded;
    const people = match.seats.map(({ seat, colour }) => ({ name: itemAt(saved.names, seat), colour }));
    return startDeviceGame(match.rules, people, match.created.options);
  }

  close(): void {
    this.#closing.abort();
  }

  async #load(): Promise<void> {
    const saved = deviceGames.get(this.#id);
    if (!saved) return this.#listener.changed({ kind: "not-found" });
    const kit = await loadKitOfLog(saved.events);
    if (kit) this.#show({ kit, saved, match: fold(kit.rules, saved.events) });
    else this.#listener.changed({ kind: "unreadable" });
  }

  #append(decision: (match: Match, context: Context) => Result<GameEvent[]>): void {
    if (!this.#loaded) return;
    const { kit, saved, match } = this.#loaded;
    const events = decision(match, contextFor(saved.secret));
    if (!events.ok) return this.#listener.refused(events.error);
    const longer = { ...saved, events: [...saved.events, ...events.value] };
    deviceGames.set(this.#id, longer);
    this.#show({ kit, saved: longer, match: events.value.reduce(evolve, match) });
  }

  #show(loaded: Loaded): void {
    const { kit, saved, match } = loaded;
    const { names } = saved;
    this.#loaded = loaded;
    noteOwnGame(devicePath(this.#id), match, names);
    const seat = positionOf(match)?.toMove ?? undefined;
    const trouble = deviceGames.isSaved(this.#id) ? undefined : "unsaved";
    this.#listener.changed({ kind: "ready", game: { kit, match, names, seat, onDevice: true, trouble } });
  }
}

function fromMover(match: Match): { id: string; player: string } {
  return { id: newCommandId(), player: itemAt(match.seats, positionOf(match)?.toMove ?? 0).player };
}
