import { seatOf, statusOf, type Match } from "../../../engine/match/state.ts";
import { isLive } from "../../../engine/match/terms.ts";
import { siteTime } from "../api/site-time.ts";
import { changeQuickGame } from "../new-games.ts";
import type { Guest } from "../storage/guests.ts";

const ASK_AGAIN_MS = 5000;
/** An offer in days stays in the lobby without its host, so two can end up apart only in its first moments. */
const ASK_IN_DAYS_MS = 60_000;

/** While a player waits in a quick game, this asks whether someone else waits too, and moves them there. */
export class QuickGameWait {
  readonly #id: string;
  readonly #moved: (game: string) => void;
  readonly #closed: AbortSignal;
  #waiting: { readonly match: Match; readonly guest: Guest } | undefined;
  #isAsking = false;

  constructor(id: string, moved: (game: string) => void, closed: AbortSignal) {
    this.#id = id;
    this.#moved = moved;
    this.#closed = closed;
    const timer = setInterval(() => void this.#ask(), ASK_AGAIN_MS);
    closed.addEventListener("abort", () => clearInterval(timer));
  }

  /** Takes in the game as it now stands. */
  follow(match: Match, guest: Guest | undefined): void {
    const isWaiting = match.created.quick && statusOf(match) === "waiting";
    this.#waiting =
      isWaiting && guest && seatOf(match, guest.id) !== undefined ? { match, guest } : undefined;
  }

  async #ask(): Promise<void> {
    if (!this.#waiting || this.#isAsking) return;
    const { match, guest } = this.#waiting;
    if (!isLive(match.created) && siteTime() - match.at > ASK_IN_DAYS_MS) return;
    this.#isAsking = true;
    const next = await changeQuickGame(guest, this.#id, match.created, this.#closed);
    this.#isAsking = false;
    if (next !== undefined && !this.#closed.aborted) this.#moved(next);
  }
}
