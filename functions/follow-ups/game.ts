import { isDeepStrictEqual } from "node:util";
import { botTaskOf } from "../../engine/bots/task.ts";
import { deadlineOf } from "../../engine/match/clock.ts";
import { playersIn } from "../../engine/match/names.ts";
import { isRematchAgreed } from "../../engine/match/offers.ts";
import { statusOf, type Match } from "../../engine/match/state.ts";
import { termsOf } from "../../engine/match/terms.ts";
import { broadcast, LOBBY } from "../broadcast.ts";
import { createAgreedGame } from "../game/create-game.ts";
import type { GameLog } from "../game/game-log.ts";
import type { GameLogs } from "../game/game-logs.ts";
import { submitForSite } from "../game/submit.ts";
import { idAfter } from "../ids.ts";
import { LONGEST_DELAY_MS, type Queue } from "../queue.ts";
import type { Services } from "../services.ts";
import { putAll } from "../stores/view-store.ts";
import { subjectOf } from "../subjects.ts";
import { cardMessage } from "../views/cards.ts";
import { cardOf, peopleOf } from "../views/game-rows.ts";
import { rowsDue } from "../views/rows-due.ts";
import { reportToChampionship } from "./championship.ts";
import { countResult } from "./ratings.ts";

export class GameFollower {
  readonly #services: Services;
  readonly #logs: GameLogs;
  readonly #queue: Queue | undefined;
  /** The last state of each game that this function has followed up to the end. It only saves work. */
  readonly #done = new WeakMap<GameLog, Match>();

  constructor(services: Services, logs: GameLogs, queue: Queue | undefined) {
    this.#services = services;
    this.#logs = logs;
    this.#queue = queue;
  }

  /** `timer` is the deadline for which a timer was set, if that is what has called. */
  async follow(id: string, timer: number | undefined): Promise<void> {
    const services = this.#services;
    const found = await this.#logs.current(id);
    if (!found.ok) return;
    const log = found.value;
    if (this.#queue) await submitForSite(services, this.#logs, log, { type: "check-clock" });
    await this.#openRematch(log);

    const { match } = log;
    await this.#setTimer(id, match, timer);
    if (timer === undefined) await this.#callBot(id, match);
    const before = this.#done.get(log);
    if (before?.seq === match.seq) return;
    await putAll(services.views, rowsDue(log, match, before));
    if (!before || statusOf(before) !== statusOf(match)) {
      await countResult(services, id, match);
      await reportToChampionship(services, id, match);
    }
    await this.#announce(log, match, before);
    this.#done.set(log, match);
  }

  async #openRematch(log: GameLog): Promise<void> {
    const { created, seats, rematch } = log.match;
    if (rematch || !isRematchAgreed(log.match)) return;
    // The id follows from the old game's, so a second try makes no second game.
    const next = idAfter(log.id);
    const reserved = seats.flatMap(playersIn);
    await createAgreedGame(this.#services, next, { ...termsOf(created), private: created.private, reserved });
    await submitForSite(this.#services, this.#logs, log, { type: "link-rematch", next });
  }

  /** A deadline beyond the queue's reach is left to the sweep. */
  async #setTimer(id: string, match: Match, timer: number | undefined): Promise<void> {
    const deadline = deadlineOf(match)?.at;
    // An outdated timer sets no other. The later event has its own follow-up, and Lambda stops a chain of messages.
    if (deadline === undefined || (timer !== undefined && timer !== deadline)) return;
    const delay = deadline - this.#services.now();
    if (delay <= LONGEST_DELAY_MS) await this.#queue?.send({ subject: id, deadline }, delay);
  }

  /** Waiting in the queue is free, but comes in whole seconds. The bot sits out the rest of its pause itself. */
  async #callBot(id: string, match: Match): Promise<void> {
    const task = botTaskOf(match);
    if (!task) return;
    const wholeSeconds = task.pauseMs - (task.pauseMs % 1000);
    await this.#queue?.callBot(id, Math.min(wholeSeconds, match.at + wholeSeconds - this.#services.now()));
  }

  /** The card itself is pushed, since whoever fetched the list now might be ahead of its index. */
  async #announce(log: GameLog, match: Match, before: Match | undefined): Promise<void> {
    const { id } = log;
    const card = cardOf(id, match);
    const old = before && cardOf(id, before);
    const hasRegrouped = old?.status !== card.status || !isDeepStrictEqual(old.seats, card.seats);
    const isPublic = !card.private && (match.created.listed || match.steps.length > 0);
    const topics = [
      ...(hasRegrouped && isPublic ? [LOBBY] : []),
      ...(hasRegrouped || !isDeepStrictEqual([old?.toMove, old?.asked], [card.toMove, card.asked])
        ? peopleOf(log, match).map((player) => subjectOf("player", player))
        : []),
    ];
    await Promise.all(
      topics.map((topic) =>
        broadcast(
          this.#services,
          topic,
          () => cardMessage(this.#services, card),
          ({ except }) => except !== id,
        ),
      ),
    );
  }
}
