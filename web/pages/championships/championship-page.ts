import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Download, Trophy } from "lucide";
import type { ServedFixture as Fixture } from "../../../engine/protocol/cards.ts";
import { itemAt } from "../../../engine/lists.ts";
import type { ChampionshipPage as Page } from "../../../engine/protocol/cards.ts";
import type { GameSummary, NewPlayer } from "../../../engine/protocol/http.ts";
import type { Player } from "../../../engine/protocol/players.ts";
import type { Refusal, Result } from "../../../engine/result.ts";
import { kitOf } from "../../components/lists/game-card-parts.ts";
import { missing, renderResult } from "../../components/loading.ts";
import { PageElement, pageSheets } from "../../components/page-frame/page-element.ts";
import { playerFields, submitPlayerFields, suggestName } from "../../components/players/guest-fields.ts";
import { nameText, playerLink } from "../../components/players/player-name.ts";
import { errorMessage, explain } from "../../components/refusals.ts";
import { me } from "../../data/me.ts";
import { championshipPath } from "../../data/paths.ts";
import { newCommandId } from "../../data/random.ts";
import { asGuest, getWithOwnToken, ownToken } from "../../data/session.ts";
import { site } from "../../data/site.ts";
import { followTopic } from "../../data/socket/topic.ts";
import { OWN_SLOT } from "../../data/storage/guests.ts";
import { download } from "../../table/share/download.ts";
import { button, submitButton } from "../../ui/button.ts";
import { factLine } from "../../ui/facts.ts";
import { linkField } from "../../ui/fields.ts";
import { icon } from "../../ui/icon.ts";
import { buttonRow, empty, listRow, rowList } from "../../ui/list.ts";
import { listOf } from "../../ui/locale.ts";
import { showToast } from "../../ui/toast.ts";
import { whileConnected } from "../../ui/while-connected.ts";
import styles from "./championship-page.css?inline";
import "./fixture-list.ts";
import { championshipFacts, stageBadge } from "./summary.ts";
import { crossTable, entrantsOf, isDueFor, pairOf } from "./tables.ts";

const RELOAD_MS = 60_000;

/** One championship: its entry list at first, and then its table and games. */
@customElement("championship-page")
export class ChampionshipPage extends PageElement {
  static override styles = pageSheets(styles);

  @property() championship = "";
  @state() private answer: Result<Page> | undefined;
  @state() private refusal: Refusal | undefined;
  @state() private busy = false;

  protected readonly heading = (): string => (this.answer?.ok ? this.answer.value.name : msg("Championship"));

  constructor() {
    super();
    this.addController(whileConnected((signal) => this.#follow(signal)));
  }

  protected content(): unknown {
    const notFound = missing(msg("There is no championship here"));
    return renderResult({ value: this.answer, run: this.#reload }, (page) => this.#show(page), notFound);
  }

  #follow(signal: AbortSignal): void {
    const follow = { topic: "championship", id: this.championship, token: ownToken() } as const;
    followTopic(() => follow, RELOAD_MS, signal, { reload: this.#reload, received: this.#reload });
  }

  readonly #reload = async (): Promise<void> =>
    this.#receive(await getWithOwnToken(`championships/${this.championship}`));

  /** Neither a failure nor an answer that was overtaken replaces what is shown. */
  #receive(answer: Result<Page>): void {
    if (!this.answer?.ok || (answer.ok && answer.value.seq >= this.answer.value.seq)) this.answer = answer;
  }

  #show(page: Page): TemplateResult {
    const { name, stage, organiser } = page;
    return html`<div>
        <div class="badged">
          <h1><bdi>${name}</bdi></h1>
          ${stageBadge(page)}
        </div>
        <p class="soft">${factLine(...championshipFacts(this.kits, page))}</p>
        <p class="soft">${msg(html`Organised by ${playerLink(organiser, entrantsOf(page))}`)}</p>
      </div>
      ${errorMessage(this.refusal)} ${stage === "open" ? this.#entries(page) : this.#results(page)}`;
  }

  #entries(page: Page): TemplateResult {
    const entrants = entrantsOf(page);
    const isOrganiser = me.guest?.id === page.organiser.id;
    const options = kitOf(this.kits, page.terms.game)?.describeOptions?.(page.terms.options);
    const row = (player: Player): TemplateResult => {
      const isRemovable = isOrganiser && player.id !== page.organiser.id;
      const remove = button(msg("Remove"), () => this.#askToRemove(player), { classes: "quiet" });
      return listRow(playerLink(player, entrants), undefined, isRemovable ? remove : nothing);
    };
    const own = entrants.some(({ id }) => id === me.guest?.id)
      ? html`<p>
            ${isOrganiser ? msg("You have entered.") : msg("You have entered. Your games appear here and under My games when the organiser starts it.")}
          </p>
          ${buttonRow(button(msg("Withdraw your entry"), () => this.#send({ type: "withdraw" })))}`
      : html`<form class="stack" @submit=${this.#enter}>
          ${playerFields(me.guest?.name)}
          ${submitButton(msg("Enter the championship"), { classes: "primary", disabled: this.busy })}
        </form>`;
    return html`<div class="columns">
      <section class="panel stack">
        <p class="soft">
          ${msg("Everyone plays everyone once. Entries close when the organiser starts it.")}
        </p>
        ${options ? html`<p class="options soft">${options}</p>` : nothing} ${own}
        ${linkField(msg("Players enter by this link"), site.origin + championshipPath(page.id), "plain")}
      </section>
      <section class="stack">
        <h2>${msg(str`Players entered: ${entrants.length}`)}</h2>
        ${entrants.length > 0 ? rowList(entrants, ({ id }) => id, row) : empty(msg("Nobody has entered yet."))}
        ${isOrganiser ? button(msg("Start the championship"), () => this.#askToStart(entrants), { classes: "primary", disabled: entrants.length < 2 }) : nothing}
      </section>
    </div>`;
  }

  #results(page: Page): TemplateResult {
    const { name, stage, standings, fixtures, pointsAGame } = page;
    const viewer = me.guest?.id;
    const forfeit =
      viewer === page.organiser.id ? (fixture: Fixture) => this.#askForForfeit(page, fixture) : undefined;
    const leaders = entrantsOf(page)
      .filter((_, row) => standings[row]?.place === 1)
      .map((player) => nameText(player, entrantsOf(page)));
    const winner =
      leaders.length > 1
        ? msg(str`${listOf(leaders)} share the title.`)
        : msg(str`${leaders[0]} is the champion.`);
    const due = fixtures.filter((fixture) => isDueFor(fixture, viewer));
    const others = fixtures.filter((fixture) => !fixture.result && !due.includes(fixture));
    const played = fixtures.filter(({ result }) => result);
    const section = (heading: string, some: readonly Fixture[]): TemplateResult | typeof nothing =>
      some.length > 0
        ? html`<section class="stack">
            <h2>${heading}</h2>
            <fixture-list
              .kits=${this.kits}
              .page=${page}
              .fixtures=${some}
              .viewer=${viewer}
              .forfeit=${forfeit}
            ></fixture-list>
          </section>`
        : nothing;
    const scoring =
      pointsAGame === 1
        ? msg("A win is 1 point and a draw ½.")
        : msg(str`Each game shares ${pointsAGame} tournament points, by its margin.`);
    return html`${stage === "over" ? html`<p class="panel winner">${icon(Trophy)}${winner}</p>` : nothing}
      <section class="stack">
        ${crossTable(page, viewer)}
        <p class="soft">
          ${scoring} ${msg("Equal points are ranked by games won.")}
          ${fixtures.some(({ status }) => status === "forfeited") ? msg("* is a forfeit.") : nothing}
        </p>
      </section>
      ${section(msg("Your games to play"), due)}
      ${section(due.length > 0 ? msg("Other games to be played") : msg("Games to be played"), others)}
      ${section(msg("Results"), played)}
      <div class="buttons">
        ${button(msg("Download as CSV"), () => this.#downloadCsv(name), { icon: Download })}
      </div>`;
  }

  /** A plain link would send no token, which a site with a join code requires. */
  async #downloadCsv(name: string): Promise<void> {
    const csv = await getWithOwnToken<string>(`championships/${this.championship}/csv`);
    if (!csv.ok) return void showToast({ text: () => explain(csv.error) });
    // Reading the answer has dropped its byte-order mark, without which Excel does not read UTF-8.
    download(new Blob(["\uFEFF", csv.value], { type: "text/csv;charset=utf-8" }), [name], "csv");
  }

  async #enter(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const newPlayer = await submitPlayerFields(event.target as HTMLFormElement, me.guest);
    if (newPlayer.ok) void this.#send({ type: "enter" }, newPlayer.value);
    else this.refusal = newPlayer.error;
  }

  #askToRemove({ id, name }: Player): void {
    this.question = () => ({
      heading: msg(str`Remove ${name}?`),
      text: msg("Only they can enter again."),
      answers: [[msg("Remove"), () => this.#send({ type: "withdraw", player: id })]],
    });
  }

  #askToStart(entrants: readonly Player[]): void {
    const isIn = entrants.some(({ id }) => id === me.guest?.id);
    this.question = () => ({
      heading: isIn
        ? msg(str`Start with ${entrants.length} players?`)
        : msg(str`Start with ${entrants.length} players, and without you?`),
      text: msg("Every pairing gets its game, and nobody else can enter."),
      answers: [[msg("Start"), () => this.#send({ type: "start" })]],
    });
  }

  async #askForForfeit(page: Page, fixture: Fixture): Promise<void> {
    const game = await site.get<GameSummary>(`games/${fixture.game}`);
    if (!game.ok) return void (this.refusal = game.error);
    const names = pairOf(page, fixture).map((player) => nameText(player, entrantsOf(page)));
    const [seated, other] = names.filter((_, seat) => game.value.seats[seat]);
    const attendance = (): string =>
      seated === undefined
        ? msg("Neither has taken their seat.")
        : other === undefined
          ? msg(str`Only ${seated} has taken their seat.`)
          : msg("They are playing it.");
    const by = (losers: readonly string[]) => (): unknown =>
      this.#send({ type: "forfeit", game: fixture.game, losers });
    this.question = () => ({
      heading: msg("Who forfeits this game?"),
      text: `${attendance()} ${msg("A player who does not forfeit gets all its points. This cannot be undone.")}`,
      answers: [
        ...names.map((name, seat) => [name, by([itemAt(fixture.players, seat)])] as const),
        [msg("Both"), by(fixture.players)],
      ],
    });
  }

  /** `newPlayer` is who this browser becomes, if it is nobody yet. */
  async #send(command: object, newPlayer: NewPlayer = { name: suggestName() }): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const path = `championships/${this.championship}/commands`;
    const body = { id: newCommandId(), ...command };
    const answer = await asGuest<Page>(OWN_SLOT, newPlayer, ({ token }) =>
      site.call("POST", path, token, body),
    );
    if (answer.ok) this.#receive(answer);
    this.refusal = answer.ok ? undefined : answer.error;
    this.busy = false;
  }
}
