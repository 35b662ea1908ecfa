import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { ChampionshipPage } from "../../../engine/protocol/cards.ts";
import type { NewPlayer } from "../../../engine/protocol/http.ts";
import type { Refusal, Result } from "../../../engine/result.ts";
import { newCommandId } from "../../data/random.ts";
import { asGuest, getWithOwnToken, ownToken } from "../../data/session.ts";
import { site } from "../../data/site.ts";
import { Topic } from "../../data/socket/topic.ts";
import { OWN_SLOT } from "../../data/storage/guests.ts";

const RELOAD_MS = 60_000;

type Host = ReactiveControllerHost & { readonly championship: string };

/** Keeps a championship up to date for as long as its page is open, and sends it commands. */
export class ChampionshipController implements ReactiveController {
  /** `undefined` until the site has answered. */
  answer: Result<ChampionshipPage> | undefined;
  readonly #host: Host;
  #topic: Topic | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const reload = (): void => void this.reload();
    const follow = { topic: "championship", id: this.#host.championship, token: ownToken() } as const;
    this.#topic = new Topic(site.origin, follow, RELOAD_MS, { reload, received: reload });
  }

  hostDisconnected(): void {
    this.#topic?.close();
  }

  async reload(): Promise<void> {
    this.#take(await getWithOwnToken(`championships/${this.#host.championship}`));
  }

  /** `applicant` is who this browser becomes, if it is nobody yet. */
  async send(command: object, applicant: NewPlayer): Promise<Refusal | undefined> {
    const path = `championships/${this.#host.championship}/commands`;
    const body = { id: newCommandId(), ...command };
    const answer = await asGuest<ChampionshipPage>(OWN_SLOT, applicant, ({ token }) =>
      site.call("POST", path, token, body),
    );
    if (!answer.ok) return answer.error;
    this.#take(answer);
    return undefined;
  }

  /** Neither a failure nor an answer that was overtaken replaces what is shown. */
  #take(answer: Result<ChampionshipPage>): void {
    if (!this.answer?.ok || (answer.ok && answer.value.seq >= this.answer.value.seq)) this.answer = answer;
    this.#host.requestUpdate();
  }
}
