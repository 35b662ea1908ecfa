import type { Level } from "../../engine/bots/levels.ts";
import { itemAt } from "../../engine/lists.ts";
import { seatsForPeople } from "../../engine/match/bot-seats.ts";
import { decide, takeBack, type Context } from "../../engine/match/decide.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import { evolve, fold } from "../../engine/match/evolve.ts";
import { statusOf, type Match } from "../../engine/match/state.ts";
import type { Result } from "../../engine/result.ts";
import { NO_COMPUTER, withBotNames } from "../bots/words.ts";
import type { BoardKit } from "../kit.ts";
import { loadBoardKit, wholeKit } from "../kits.ts";
import { devicePath } from "../shell/routes.ts";
import { deviceGames, type SavedGame } from "../storage/device-games.ts";
import { setUsualLevel } from "../storage/levels.ts";
import { noteOwnGame } from "../storage/own-games.ts";
import { DeviceBots } from "./device-bots.ts";
import { contextFor, fromScreen, save, seatAtScreen, startDeviceGame } from "./device-log.ts";
import type { GameSource, SourceListener } from "./source.ts";

interface Loaded {
  readonly kit: BoardKit;
  readonly saved: SavedGame;
  readonly match: Match;
}

/** A game that is played on one screen. The decider runs here, and the log is in the browser's storage. */
export class DeviceGame implements GameSource {
  readonly #id: string;
  readonly #listener: SourceListener;
  readonly #closing = new AbortController();
  readonly #bots = new DeviceBots(
    {
      send: (command) => this.#append((match, context) => decide(match, command, context)),
      failed: () => this.#listener.refused(NO_COMPUTER),
    },
    this.#closing.signal,
  );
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
      decide(match, { ...fromScreen(match), type: "move", move, after: match.seq }, context),
    );
  }

  resign(): void {
    this.#append((match, context) => decide(match, { ...fromScreen(match), type: "resign" }, context));
  }

  undo(): void {
    this.#append((match, { now }) => takeBack(match, now));
  }

  playAgain(): Promise<Result<string>> {
    return this.playLevel(undefined);
  }

  async playLevel(level: Level | undefined): Promise<Result<string>> {
    if (!this.#loaded) throw new Error("The game has not loaded");
    const { kit, match, saved } = this.#loaded;
    if (level) setUsualLevel(match.rules.game, level);
    const sitters = match.seats.map(({ seat, colour, bot }) => ({
      name: itemAt(saved.names, seat),
      colour,
      bot: bot && (level ?? bot),
    }));
    return startDeviceGame((await wholeKit(kit)).rules, sitters, match.created.options);
  }

  close(): void {
    this.#closing.abort();
  }

  async #load(): Promise<void> {
    const saved = deviceGames.get(this.#id);
    if (!saved) return this.#listener.changed({ kind: "not-found" });
    const kit = await loadBoardKit(saved.events);
    if (kit) this.#show({ kit, saved, match: fold(kit.rules, saved.events) });
    else this.#listener.changed({ kind: "unreadable" });
  }

  #append(decision: (match: Match, context: Context) => Result<GameEvent[]>): void {
    if (!this.#loaded) return;
    const { kit, saved, match } = this.#loaded;
    const events = decision(match, contextFor(saved.secret));
    if (!events.ok) return this.#listener.refused(events.error);
    const longer = { ...saved, events: [...saved.events, ...events.value] };
    save(this.#id, longer);
    this.#show({ kit, saved: longer, match: events.value.reduce(evolve, match) });
  }

  #show(loaded: Loaded): void {
    const { kit, saved, match } = loaded;
    const names = withBotNames(kit, match, saved.names);
    this.#loaded = loaded;
    noteOwnGame(devicePath(this.#id), match, names);
    const [seat, isShared] = [seatAtScreen(match), seatsForPeople(match.created).length > 1];
    const trouble = deviceGames.isSaved(this.#id) ? undefined : "unsaved";
    const secret = statusOf(match) === "over" ? saved.secret : undefined;
    this.#listener.changed({
      kind: "ready",
      game: { kit, match, events: saved.events, secret, names, seat, onDevice: true, isShared, trouble },
    });
    void this.#bots.follow(match);
  }
}
