// The ways to start a game or a championship. They share one form, and differ in its words, its fields and what follows.
import { msg, str } from "@lit/localize";
import type { Level } from "../../../engine/bots/levels.ts";
import type { Clock } from "../../../engine/match/clock-terms.ts";
import type { Terms } from "../../../engine/match/terms.ts";
import type { NewPlayer } from "../../../engine/protocol/http.ts";
import type { Player } from "../../../engine/protocol/players.ts";
import { ok, type Result } from "../../../engine/result.ts";
import { hostGame, quickGame } from "../../data/new-games.ts";
import { championshipPath, gamePath } from "../../data/paths.ts";
import { asGuest } from "../../data/session.ts";
import { site } from "../../data/site.ts";
import { OWN_SLOT, type Guest } from "../../data/storage/guests.ts";
import type { GameKit } from "../../games/kit.ts";
import { playComputer } from "./computer-game.ts";

export type Purpose = "computer" | "device" | "friend" | "lobby" | "quick" | "challenge" | "championship";

export type Field = "title" | "level" | "players" | "options" | "colour" | "private";

/** What has been chosen in the form. */
interface Order {
  readonly kit: GameKit;
  readonly terms: Omit<Terms, "bots">;
  readonly level: Level;
  readonly colour: string;
  readonly private: boolean;
  readonly title: string;
  readonly opponent: Player | undefined;
}

export interface Form {
  readonly heading: string;
  readonly text: string;
  readonly button: string;
  /** Besides the game, and on the site its clock and whether it is rated. */
  readonly fields: readonly Field[];
  readonly clock?: Clock;
  /** Starts it on the site, and returns the page to go to. Without it, the game is played on this device. */
  readonly start?: (applicant: NewPlayer, order: Order) => Promise<Result<string>>;
}

/** Strangers get a clock unless they choose otherwise. */
const USUAL_CLOCK: Clock = { kind: "fischer", initialSeconds: 600, incrementSeconds: 10 };

const pageOf = (id: Result<string>): Result<string> => (id.ok ? ok(gamePath(id.value)) : id);

const byGuest =
  (start: (guest: Guest, order: Order) => Promise<Result<string>>): Form["start"] =>
  (applicant, order) =>
    asGuest(OWN_SLOT, applicant, (guest) => start(guest, order));

const hosting = (listed: boolean): Form["start"] =>
  byGuest(async (guest, { terms, colour, opponent, private: isPrivate }) =>
    pageOf(await hostGame(guest, { ...terms, listed, private: isPrivate, opponent: opponent?.id }, colour)),
  );

export function formFor(purpose: Purpose, opponent: Player | undefined): Form {
  switch (purpose) {
    case "computer":
      return {
        heading: msg("Play the computer"),
        text: msg("The game is kept on the site. Unless it is rated, you can ask for hints."),
        button: msg("Start game"),
        fields: ["level", "players", "options", "colour", "private"],
        start: (applicant, { kit, terms, level, colour, private: isPrivate }) =>
          playComputer(kit, applicant, { settings: { ...terms, private: isPrivate }, level, colour }),
      };
    case "device":
      return {
        heading: msg("Play on this device"),
        text: msg("Take turns on this screen. The game is kept in this browser."),
        button: msg("Start game"),
        fields: ["players", "options"],
      };
    case "friend":
      return {
        heading: msg("Play a friend"),
        text: msg("You get a link to send. The game starts when every seat is taken."),
        button: msg("Create game"),
        fields: ["players", "options", "colour", "private"],
        start: hosting(false),
      };
    case "lobby":
      return {
        heading: msg("Offer a game"),
        text: msg("It stands in the lobby, where anyone can take a seat."),
        button: msg("Put it in the lobby"),
        fields: ["players", "options", "colour"],
        clock: USUAL_CLOCK,
        start: hosting(true),
      };
    case "quick":
      return {
        heading: msg("Quick game"),
        text: msg("You are paired with the first player who wants the same."),
        button: msg("Find an opponent"),
        fields: [],
        clock: USUAL_CLOCK,
        start: byGuest(async (guest, { terms }) => pageOf(await quickGame(guest, terms))),
      };
    case "challenge":
      return {
        heading: msg(str`Challenge ${opponent?.name}`),
        text: msg("The other seat is kept for them, and the game appears among theirs."),
        button: msg("Send the challenge"),
        fields: ["options", "colour", "private"],
        start: hosting(false),
      };
    case "championship":
      return {
        heading: msg("Open a championship"),
        text: msg(
          "Everyone plays everyone once, with these settings. You get a link by which players enter.",
        ),
        button: msg("Open it"),
        fields: ["title", "options"],
        start: byGuest(async ({ token }, { terms: { players: _two, ...terms }, title }) => {
          const made = await site.call<{ id: string }>("POST", "championships", token, {
            ...terms,
            name: title,
          });
          return made.ok ? ok(championshipPath(made.value.id)) : made;
        }),
      };
  }
}
