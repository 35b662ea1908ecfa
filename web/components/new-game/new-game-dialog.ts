import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Level } from "../../../engine/bots/levels.ts";
import { itemAt } from "../../../engine/lists.ts";
import type { Player } from "../../../engine/protocol/players.ts";
import { Title } from "../../../engine/protocol/text.ts";
import { refused, type Refusal, type Result } from "../../../engine/result.ts";
import { hasTournamentPoints } from "../../../engine/rules.ts";
import { startDeviceGame, type SeatedPlayer } from "../../data/game-sources/device-log.ts";
import { guestIn, OWN_SLOT } from "../../data/storage/guests.ts";
import { usualLevel } from "../../data/storage/levels.ts";
import type { GameKit, SetUp } from "../../games/kit.ts";
import { button, submitButton } from "../../ui/button.ts";
import { choices } from "../../ui/choices.ts";
import { checkField } from "../../ui/fields.ts";
import { fire } from "../../ui/fire.ts";
import { navigate } from "../../ui/navigation.ts";
import fields from "../../ui/styles/fields.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";
import { colourField } from "../colour-field.ts";
import { guestFields, suggestName, typedGuest } from "../players/guest-fields.ts";
import { errorMessage } from "../refusals.ts";
import { clockField, typedClock, type ClockChoice } from "./clock-field.ts";
import { peopleFields, typedPeople, type Place } from "./device-people.ts";
import { levelField } from "./level-field.ts";
import styles from "./new-game-dialog.css?inline";
import { formFor, type Field, type Form, type Purpose } from "./purposes.ts";

/** Asks what is to be played, starts it and opens it. Every field has a default, so one click is enough. */
@customElement("new-game-dialog")
@localized()
export class NewGameDialog extends LitElement {
  static override styles = sheets(fields, styles);

  /** The games to choose from. */
  @property({ attribute: false }) kits: readonly GameKit[] = [];
  @property() purpose: Purpose = "friend";
  @property({ attribute: false }) opponent: Player | undefined;
  /** The game's own options as they were last chosen. */
  @property({ attribute: false }) wanted: unknown;
  @state() protected kit!: GameKit;
  @state() private players = 0;
  /** By seat. Every colour is here once, so choosing one swaps it with whoever had it. */
  @state() private colours: readonly string[] = [];
  /** The level of the computer, and on this device which seats it has. */
  @state() private level: Level = 1;
  @state() private bots: Readonly<Record<number, Level | undefined>> = {};
  @state() private clock: ClockChoice;
  @state() private busy = false;
  @state() private refusal: Refusal | undefined;
  @query("dialog") private dialog!: HTMLDialogElement;

  readonly #knownName = guestIn(OWN_SLOT)?.name;

  override willUpdate(): void {
    if (!this.hasUpdated) {
      this.#play(itemAt(this.kits, 0), this.wanted);
      this.clock = this.form.clock;
    }
    const isTournament = typeof this.clock === "object" && this.clock.kind === "tournament";
    if (isTournament && !hasTournamentPoints(this.kit.rules, this.players)) this.clock = this.form.clock;
  }

  override firstUpdated(): void {
    this.dialog.showModal();
  }

  override render(): TemplateResult {
    const { heading, text, button: action, start } = this.form;
    const games = {
      group: "game",
      values: this.kits,
      chosen: this.kit,
      choose: (kit: GameKit) => this.#play(kit),
    };
    const counts = {
      group: "players",
      values: this.kit.rules.playerCounts,
      chosen: this.players,
      choose: (players: number) => (this.players = players),
    };
    const group = (label: string, content: TemplateResult): TemplateResult =>
      html`<fieldset>
        <legend class="label">${label}</legend>
        ${content}
      </fieldset>`;
    const title = html`<label>
      <span class="label">${msg("Name of the championship")}</span>
      <input type="text" name="title" dir="auto" autocomplete="off" />
    </label>`;
    return html`<dialog class="card" aria-labelledby="title" @close=${() => fire(this, "dismiss")}>
      <form class="stack" @submit=${this.#submit}>
        <header>
          ${this.kits.length > 1 ? nothing : html`<p class="game soft">${this.kit.title()}</p>`}
          <h2 id="title">${heading}</h2>
          <p class="soft">${text}</p>
        </header>
        ${this.#has("title") ? title : nothing}
        ${
          this.kits.length > 1
            ? group(
                msg("Game", { id: "kind-of-game", desc: "Tantrix or HEX-TRI, not one game that is played" }),
                choices(games, (kit) => kit.title()),
              )
            : nothing
        }
        ${this.#has("level") ? levelField(this.level, (level) => (this.level = level)) : nothing}
        ${this.#has("players") ? group(msg("Players"), choices(counts, String)) : nothing}
        ${this.#setUp?.fields} ${start ? this.#onSite() : this.sitterFields()}
        <footer>
          ${errorMessage(this.refusal)}
          ${button(msg("Cancel"), () => this.dialog.close(), { classes: "quiet" })}
          ${submitButton(action, { classes: "primary", disabled: this.busy })}
        </footer>
      </form>
    </dialog>`;
  }

  protected get form(): Form {
    return formFor(this.purpose, this.opponent);
  }

  #has(field: Field): boolean {
    return this.form.fields.includes(field);
  }

  get #setUp(): SetUp<unknown> | undefined {
    const choose = (options: unknown): unknown => (this.wanted = options);
    return this.#has("options") ? this.kit.setUp?.(this.players, this.wanted, choose) : undefined;
  }

  protected get seated(): Place[] {
    return this.colours.slice(0, this.players).map((colour, seat) => ({ colour, bot: this.bots[seat] }));
  }

  protected sitterFields(withBots = true): TemplateResult {
    return peopleFields(this.kit, this.seated, {
      giveColour: (seat, colour) => this.#give(seat, colour),
      giveTo: withBots ? (seat, bot) => (this.bots = { ...this.bots, [seat]: bot }) : undefined,
    });
  }

  protected startHere(sitters: readonly SeatedPlayer[], options: unknown): Result<string> {
    return startDeviceGame(this.kit.rules, sitters, options);
  }

  #onSite(): TemplateResult {
    const colour = { chosen: this.colours[0], choose: (chosen: string) => this.#give(0, chosen) };
    // Several bots of one level would share one rating.
    const canBeRated = !this.#has("level") || this.players === 2;
    return html`${this.#has("colour") ? colourField(this.kit, colour) : nothing}
      ${clockField(this.clock, hasTournamentPoints(this.kit.rules, this.players), (clock) => (this.clock = clock))}
      <div class="pair checks">
        ${checkField("rated", msg("Rated"), canBeRated ? msg("Counts for ratings") : msg("Only against one bot"), !canBeRated)}
        ${this.#has("private") ? checkField("private", msg("Private"), msg("Not in the archive")) : nothing}
      </div>
      ${guestFields(this.#knownName, suggestName())}`;
  }

  #play(kit: GameKit, wanted?: unknown): void {
    this.kit = kit;
    this.wanted = wanted;
    this.players = itemAt(kit.rules.playerCounts, 0);
    this.colours = kit.rules.colours;
    this.level = usualLevel(kit.rules.game);
  }

  #give(seat: number, colour: string): void {
    this.colours = this.colours
      .with(this.colours.indexOf(colour), itemAt(this.colours, seat))
      .with(seat, colour);
  }

  async #submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    this.busy = true;
    const path = await this.#start(event.target as HTMLFormElement);
    this.busy = false;
    if (!path.ok) this.refusal = path.error;
    else if (this.isConnected) navigate(path.value);
  }

  async #start(form: HTMLFormElement): Promise<Result<string>> {
    const { kit, players, opponent, level } = this;
    const { start } = this.form;
    const options = this.#setUp?.options;
    if (!start) {
      const people = typedPeople(form, kit, this.seated);
      return people.ok ? this.startHere(people.value, options) : people;
    }
    const typed = new FormData(form);
    const title = Title.safeParse(typed.get("title")).data ?? "";
    if (this.#has("title") && !title)
      return refused({ code: "bad-title", message: "This cannot be a name." });
    const clock = typedClock(form, this.clock);
    if (!clock.ok) return clock;
    const applicant = typedGuest(form, this.#knownName ?? suggestName());
    if (!applicant.ok) return applicant;
    const terms = { game: kit.rules.game, players, options, clock: clock.value, rated: typed.has("rated") };
    const order = {
      kit,
      terms,
      title,
      level,
      opponent,
      colour: itemAt(this.colours, 0),
      private: typed.has("private"),
    };
    return start(applicant.value, order);
  }
}

/** The dialog, for as long as there is a purpose. */
export function newGameDialog(
  kits: readonly GameKit[],
  purpose: Purpose | undefined,
  dismiss: () => void,
  { opponent, wanted }: Partial<Pick<NewGameDialog, "opponent" | "wanted">> = {},
): TemplateResult | typeof nothing {
  if (!purpose) return nothing;
  return html`<new-game-dialog
    .kits=${kits}
    .purpose=${purpose}
    .opponent=${opponent}
    .wanted=${guard([], () => wanted)}
    @dismiss=${dismiss}
  ></new-game-dialog>`;
}
