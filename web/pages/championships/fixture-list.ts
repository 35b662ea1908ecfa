import { localized, msg, str } from "@lit/localize";
import { Task } from "@lit/task";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { ServedFixture as Fixture } from "../../../engine/protocol/cards.ts";
import type { ChampionshipPage, GameCard, GameList } from "../../../engine/protocol/cards.ts";
import { LIMITS } from "../../../engine/protocol/limits.ts";
import { contentOf, type CardContent } from "../../components/lists/card-content.ts";
import { cardList } from "../../components/lists/card-list.ts";
import { causeOf } from "../../components/lists/game-card-parts.ts";
import { pageSheets } from "../../components/page-frame/page-element.ts";
import { describeClock } from "../../components/terms.ts";
import { gamePath } from "../../data/paths.ts";
import { getWithOwnToken } from "../../data/session.ts";
import type { GameKit } from "../../games/kit.ts";
import { button, linkButton } from "../../ui/button.ts";
import { formatNumber } from "../../ui/locale.ts";
import { isDueFor, pairOf } from "./tables.ts";

const PAGE_SIZE = LIMITS.cardsPerRequest;

function resultOf({
  points,
  scores,
  ending,
}: NonNullable<Fixture["result"]>): Pick<CardContent, "result" | "status"> {
  const result = points.map((each) => formatNumber(each)).join(" – ");
  return { result, status: scores ? causeOf(ending) : msg("by forfeit") };
}

/** Some of a championship's games, a page at a time. Their boards and ratings are filled in when they have come. */
@customElement("fixture-list")
@localized()
export class FixtureList extends LitElement {
  static override styles = pageSheets();

  @property({ attribute: false }) kits: readonly GameKit[] = [];
  @property({ attribute: false }) page!: ChampionshipPage;
  @property({ attribute: false }) fixtures: readonly Fixture[] = [];
  @property({ attribute: false }) viewer: string | undefined;
  /** Only the organiser has it. */
  @property({ attribute: false }) forfeit: ((fixture: Fixture) => void) | undefined;
  @state() private count: number = PAGE_SIZE;

  readonly #cards = new Map<string, GameCard>();

  constructor() {
    super();
    // It runs again each time that the championship has been fetched.
    void new Task(this, { args: () => [this.page, this.count], task: () => this.#loadCards() });
  }

  override render(): TemplateResult {
    const cards = this.fixtures.slice(0, this.count).map((fixture) => this.#content(fixture));
    const more = button(msg("Show more"), () => (this.count += PAGE_SIZE), { classes: "more" });
    return html`<div class="stack">
      ${cardList(this.kits, cards, "rows")} ${cards.length < this.fixtures.length ? more : nothing}
    </div>`;
  }

  /** A card changes only while its game is played. One that fails to load is asked for again the next time. */
  async #loadCards(): Promise<void> {
    const isFinal = ({ game, status }: Fixture): boolean =>
      this.#cards.get(game)?.status === (status === "waiting" ? "waiting" : "over");
    const ids = this.fixtures
      .slice(0, this.count)
      .filter((fixture) => !isFinal(fixture))
      .map(({ game }) => game);
    for (let from = 0; from < ids.length; from += PAGE_SIZE) {
      const list = await getWithOwnToken<GameList>(`cards?games=${ids.slice(from, from + PAGE_SIZE).join()}`);
      for (const card of list.ok ? list.value.games : []) this.#cards.set(card.id, card);
    }
  }

  #content(fixture: Fixture): CardContent {
    const { page, forfeit } = this;
    const { game, round, status, result } = fixture;
    const [path, card] = [gamePath(game), this.#cards.get(game)];
    const play = msg("Play", { id: "play-a-game", desc: "Takes a seat. The other Play starts a replay." });
    const actions = [
      isDueFor(fixture, this.viewer) && linkButton(play, path, { classes: "primary" }),
      forfeit && !result && button(msg("Forfeit…"), () => forfeit(fixture), { classes: "quiet" }),
    ].filter(Boolean);
    return {
      path,
      game: page.terms.game,
      setUp: page.terms,
      players: pairOf(page, fixture),
      status: status === "waiting" ? msg("Not started") : msg("In progress"),
      ...(card && contentOf(card)),
      ...(result && resultOf(result)),
      facts: [msg(str`Round ${round}`), describeClock(page.terms.clock)],
      championship: undefined,
      actions: actions.length > 0 ? actions : undefined,
    };
  }
}
