import type { Level } from "../../engine/bots/levels.ts";
import { isSolo } from "../../engine/match/bot-seats.ts";
import { deadlineOf } from "../../engine/match/deadline.ts";
import type { Command } from "../../engine/match/commands.ts";
import { namesIn } from "../../engine/match/names.ts";
import { evolve, fold } from "../../engine/match/evolve.ts";
import { belongsTo, seatOf, statusOf, type Match } from "../../engine/match/state.ts";
import type { NewPlayer } from "../../engine/protocol/http.ts";
import { ok, refused, type Refusal, type Result } from "../../engine/result.ts";
import { NO_COMPUTER, withBotNames } from "../bots/words.ts";
import type { BoardKit } from "../kit.ts";
import { loadBoardKit } from "../kits.ts";
import { LiveLog } from "../net/live-log.ts";
import { UNREACHABLE } from "../net/site-api.ts";
import { siteTime } from "../net/site-time.ts";
import { newCommandId } from "../random.ts";
import { gamePath } from "../shell/routes.ts";
import { guestIn, isGuestSaved, spareSlot, type Guest } from "../storage/guests.ts";
import { forgetOwnGame, noteOwnGame } from "../storage/own-games.ts";
import { unsent } from "../storage/unsent.ts";
import type * as ComputerAgain from "./computer-again.ts";
import { onGameChange } from "./game-changes.ts";
import { GameCompany } from "./game-company.ts";
import { GameCopy } from "./game-copy.ts";
import { paceOf } from "./pace.ts";
import { QuickGameWait } from "./quick-game-wait.ts";
import { asGuest, ensureGuest, joinOnArrival, site } from "./site.ts";
import type { GameSource, BareView, Request, Seating, SourceListener, SourceState } from "./source.ts";

const withComputer = (
  start: (ways: typeof ComputerAgain) => Promise<Result<string>>,
): Promise<Result<string>> => import("./computer-again.ts").then(start).catch(() => refused(NO_COMPUTER));

/** A game on the site, as one guest of this browser plays or watches it. */
export class OnlineGame implements GameSource {
  readonly #id: string;
  readonly #slot: number;
  readonly #listener: SourceListener;
  readonly #log: LiveLog;
  readonly #company: GameCompany;
  readonly #copy: GameCopy;
  readonly #closing = new AbortController();
  readonly #quickGame: QuickGameWait;
  #kit: BoardKit | undefined;
  #match: Match | undefined;
  /** The game on show, live or from the copy. */
  #shown: BareView | undefined;
  #guest: Guest | undefined;
  #hasAskedToJoin = false;
  #hasReplacedGuest = false;
  #flag: ReturnType<typeof setTimeout> | undefined;
  #joinCode: NewPlayer["joinCode"];

  constructor(id: string, slot: number, listener: SourceListener) {
    this.#id = id;
    this.#slot = slot;
    this.#listener = listener;
    const { signal } = this.#closing;
    const changed = (): void => void this.#refresh().catch(() => this.#showNoGame("unreadable"));
    this.#company = new GameCompany(id, changed, signal);
    this.#copy = new GameCopy(id, slot);
    this.#quickGame = new QuickGameWait(id, (next) => this.#moveTo(ok(gamePath(next, slot))), signal);
    this.#log = new LiveLog(site, id, {
      changed,
      settled: (command, refusal) => this.#settled(command, refusal),
      heard: (news) => this.#company.take(news),
      reconnected: () => this.#company.reloadChat(),
    });
    const wake = (): void => void (document.hidden || this.#log.wake());
    for (const type of ["visibilitychange", "resume"]) document.addEventListener(type, wake, { signal });
    for (const type of ["online", "pageshow"]) addEventListener(type, wake, { signal });
    // The others see at once that this player has gone, and the lobby drops their offer.
    addEventListener("pagehide", () => this.#log.follow(undefined), { signal });
    addEventListener("pageshow", changed, { signal });
    onGameChange(id, (seq) => seq > this.#log.feed.seq && void this.#log.feed.catchUp(), signal);
    site.reach.watch(() => {
      if (!site.reach.isLost) void this.#log.feed.catchUp();
      changed();
    }, signal);
    if (site.reach.isLost) changed();
  }

  get seating(): Seating {
    return {
      knownName: this.#guest?.name,
      otherGuestPath: gamePath(this.#id, spareSlot(this.#seated)),
      join: (applicant, colour) => this.#join(applicant, colour),
    };
  }

  move(move: string): void {
    this.#send({ id: newCommandId(), type: "move", move, after: this.#match?.seq ?? 0 });
  }

  resign(): void {
    this.#send({ id: newCommandId(), type: "resign", after: this.#match?.seq });
  }

  ask(request: Request): void {
    const level = this.#shown?.match.created.bots?.find(Boolean);
    const isRematch = request.type === "offer" && request.offer === "rematch";
    if (isRematch && level && this.#shown && isSolo(this.#shown.match.created)) {
      void this.#askComputerAgain(request, this.#shown, level);
    } else this.#ask(request);
  }

  async say(text: string, applicant: NewPlayer): Promise<Refusal | undefined> {
    const say = (guest: Guest): Promise<Result<unknown>> =>
      this.#company.say((this.#guest = guest).token, text);
    const said = await (this.#token && this.#guest ? say(this.#guest) : asGuest(this.#slot, applicant, say));
    return said.ok ? undefined : said.error;
  }

  showEarlierChat(): void {
    this.#company.showEarlierChat();
  }

  async playAgain(): Promise<Result<string>> {
    const own = this.#match?.seats.find(({ player }) => player === this.#guest?.id);
    const next = this.#match?.rematch;
    if (!next || !own) throw new Error("Only a player can go on to an agreed rematch");
    joinOnArrival(next, own.player, own.colour);
    return ok(gamePath(next, this.#slot));
  }

  async playLevel(level: Level): Promise<Result<string>> {
    const game = this.#shown;
    if (!game) throw new Error("The game has not loaded");
    return withComputer(({ playAgain }) => playAgain(game, level, this.#slot));
  }

  goOnHere(): void {
    const game = this.#shown;
    if (game) void withComputer(({ goOnHere }) => goOnHere(game)).then((path) => this.#moveTo(path));
  }

  close(): void {
    this.#closing.abort();
    clearTimeout(this.#flag);
    this.#log.close();
  }

  get #seated(): readonly string[] {
    return this.#match?.created.reserved ?? this.#match?.seats.map(({ player }) => player) ?? [];
  }

  /** Only a player need say who they are. */
  get #token(): string | undefined {
    return this.#match && belongsTo(this.#match, this.#guest?.id) ? this.#guest?.token : undefined;
  }

  /** `unknown` is a stored guest that the site has turned down. */
  async #join(
    applicant: NewPlayer,
    colour: string | undefined,
    unknown?: Guest,
  ): Promise<Refusal | undefined> {
    this.#hasAskedToJoin = true;
    this.#joinCode = applicant.joinCode;
    const guest = await ensureGuest(this.#slot, applicant, unknown);
    if (!guest.ok) return guest.error;
    this.#guest = guest.value;
    this.#hasReplacedGuest = unknown !== undefined;
    this.#send({ id: newCommandId(), type: "join", colour, after: this.#match?.seq });
    return undefined;
  }

  #ask(request: Request): void {
    if (!this.#match) return this.#listener.refused(UNREACHABLE);
    this.#send({ id: newCommandId(), ...request, after: this.#match.seq });
  }

  /** An offer would wait for as long as the network is gone, and the computer is on this device too. */
  async #askComputerAgain(request: Request, game: BareView, level: Level): Promise<void> {
    const answer = await site.reach.unlessLost(() => site.get("health"));
    if (this.#closing.signal.aborted) return;
    if (answer?.ok || game.match.created.rated) return this.#ask(request);
    this.#moveTo(await withComputer(({ playAgainHere }) => playAgainHere(game, level)));
  }

  #moveTo(path: Result<string>): void {
    if (this.#closing.signal.aborted) return;
    if (path.ok) this.#listener.movedTo(path.value);
    else this.#listener.refused(path.error);
  }

  #send(command: Command, isRepeat = false): void {
    if (!this.#guest) return;
    unsent.set(command.id, { game: this.#id, player: this.#guest.id, command });
    this.#log.send({ command, token: this.#guest.token, isRepeat });
  }

  #settled(command: Command, refusal: Refusal | undefined): void {
    unsent.remove(command.id);
    // A join that was sent ahead, as for a rematch, may find the seat taken by another of this player's tabs.
    if (refusal?.code === "already-seated" && !this.#hasAskedToJoin) return;
    if (command.type === "leave" && !refusal) forgetOwnGame(gamePath(this.#id, this.#slot));
    const stored = this.#hasReplacedGuest ? undefined : this.#guest;
    if (command.type === "join" && refusal?.code === "unauthenticated" && stored) {
      // The site has other data than when this guest was made, so a new one takes the name.
      void this.#join({ name: stored.name, joinCode: this.#joinCode }, command.colour, stored).then(
        (failure) => failure && this.#listener.refused(failure),
      );
    } else if (refusal) this.#listener.refused(refusal);
  }

  /** Folds what is new and tells the page. */
  async #refresh(): Promise<void> {
    const { feed } = this.#log;
    if (feed.state === "not-found") this.#copy.drop();
    if (this.#isUnreachable) return this.#showCopy();
    if (feed.state !== "loaded") return this.#showNoGame(feed.state);
    const kit = (this.#kit ??= await loadBoardKit(feed.events));
    if (this.#closing.signal.aborted || feed.state !== "loaded") return;
    if (!kit) return this.#showNoGame("unreadable");

    const before = this.#match;
    const match = before
      ? feed.events.slice(before.seq).reduce(evolve, before)
      : fold(kit.rules, feed.events);
    this.#match = match;
    if (match.seats !== before?.seats) this.#guest = guestIn(this.#slot, this.#seated);
    if (!before) this.#sendUnsent();

    const game = this.#view(kit, match);
    const pace = paceOf(match, this.#guest?.id, this.#log.unsettled.length > 0);
    this.#log.follow(pace && { token: this.#token, pace });
    this.#company.follow(match, this.#token, this.#log.isCutOff);
    this.#quickGame.follow(match, this.#guest);
    if (game.seat !== undefined && match !== before) {
      this.#watchFlag(match);
      noteOwnGame(gamePath(this.#id, this.#slot), match, game.names, game.seat);
    }
    this.#copy.keep(game, feed.events);
    this.#show({ ...game, trouble: this.#trouble(match, game.seat) });
  }

  get #isUnreachable(): boolean {
    const { state } = this.#log.feed;
    // A copy that is on show stays until the game is there to take its place.
    return (
      state === "unreachable" ||
      (state === "loading" && (site.reach.isLost || this.#shown?.copy !== undefined))
    );
  }

  async #showCopy(): Promise<void> {
    this.#match = undefined;
    const game = await this.#copy.view();
    if (this.#closing.signal.aborted || !this.#isUnreachable) return;
    if (game) this.#show(game);
    else this.#showNoGame("unreachable");
  }

  #show(game: BareView): void {
    this.#shown = game;
    this.#listener.changed({ kind: "ready", game });
  }

  /** The site has a timer of its own. This only spares the players its rounding. */
  #watchFlag(match: Match): void {
    clearTimeout(this.#flag);
    const deadline = deadlineOf(match);
    if (deadline) this.#flag = setTimeout(() => this.#log.check(), deadline.at - siteTime());
  }

  #showNoGame(kind: Exclude<SourceState["kind"], "ready">): void {
    this.#match = this.#shown = undefined;
    this.#log.follow(undefined);
    this.#listener.changed({ kind });
  }

  #sendUnsent(): void {
    const mine = unsent.all().filter(({ game, player }) => game === this.#id && player === this.#guest?.id);
    // A join that was sent ahead has seen nothing of the game until now.
    for (const { command } of mine) this.#send({ after: this.#match?.seq ?? 0, ...command }, true);
  }

  #trouble(match: Match, seat: number | undefined): BareView["trouble"] {
    if (site.reach.isLost && statusOf(match) !== "over") return "cut-off";
    if (this.#log.isCutOff) return "reconnecting";
    return seat !== undefined && this.#guest && !isGuestSaved(this.#guest) ? "unsaved" : undefined;
  }

  #view(kit: BoardKit, match: Match): BareView {
    const { unsettled, feed } = this.#log;
    // A move's own push can overtake its answer. From then on the log shows it.
    const [pendingMove] = unsettled.flatMap((sent) =>
      sent.type === "move" && sent.after >= match.positionSeq ? [sent.move] : [],
    );
    return {
      kit,
      match,
      events: feed.events,
      ...this.#company.secrets,
      names: withBotNames(kit, match, namesIn(feed.events)),
      seat: seatOf(match, this.#guest?.id),
      pendingMove,
      isJoining: unsettled.some(({ type }) => type === "join"),
      link: site.origin + gamePath(this.#id),
      company: { ...this.#company.state, me: this.#guest && { id: this.#guest.id, name: this.#guest.name } },
    };
  }
}
