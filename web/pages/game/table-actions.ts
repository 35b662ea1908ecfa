// The table's buttons, most needed first, and the dialogs that they open.
import { msg, str } from "@lit/localize";
import { nothing, type TemplateResult } from "lit";
import {
  BookOpen,
  Flag,
  FlaskConical,
  GitBranch,
  Handshake,
  Lightbulb,
  RotateCcw,
  Share2,
  ShieldAlert,
  Trophy,
  Users,
  Undo2,
  X,
  History,
} from "lucide";
import { itemAt } from "../../../engine/lists.ts";
import { isSolo } from "../../../engine/match/bot-seats.ts";
import { stepBeforeLastHumanAction } from "../../../engine/match/decide.ts";
import { seqBeforeLastTurn } from "../../../engine/match/offers.ts";
import { awaitsFirstTurn } from "../../../engine/match/seating.ts";
import { positionOf, statusOf, type Match } from "../../../engine/match/state.ts";
import { openReportDialog } from "../../components/moderation/report.ts";
import { championshipPath, pairingPath, pathOfGame, rulesPath } from "../../data/paths.ts";
import { isPlaying } from "../../table/game-text.ts";
import { allowsStudy } from "../../table/game-view.ts";
import { shareDialog } from "../../table/lazy-panels.ts";
import { questionDialog } from "../../ui/dialog.ts";
import { fire } from "../../ui/fire.ts";
import { toolbar, type Action } from "../../ui/toolbar.ts";
import { allowsTrial, seatInGameOfDays, trialPath } from "./days-game-tools.ts";
import { allowsHints } from "./hints.ts";
import type { TableControls } from "./table-controls.ts";

function playActions(table: TableControls): (Action | false | undefined)[] {
  const { game, hints, replay } = table;
  const { match, seat, onDevice, pendingMove } = game;
  async function askForHint(): Promise<void> {
    table.toPresent();
    if (!(await hints.ask(match))) fire(table, "no-hint");
  }
  // These act on the present, so they show it first. On a shared screen it is then plain who resigns.
  const inPresent = (act: () => unknown) => (): void => {
    replay.toPresent();
    act();
  };
  return [
    allowsHints(game) && {
      icon: Lightbulb,
      label: msg("Hint"),
      classes: hints.isThinkingAbout(match) ? "thinking" : "",
      disabled: positionOf(match)?.toMove !== seat || pendingMove !== undefined,
      press: askForHint,
    },
    onDevice && {
      icon: Undo2,
      label: msg("Undo"),
      disabled: !stepBeforeLastHumanAction(match),
      press: inPresent(() => fire(table, "undo")),
    },
    { icon: Flag, label: msg("Resign"), press: inPresent(() => (table.dialog = "resign")) },
  ];
}

function offerActions(table: TableControls): (Action | false)[] {
  const { match, seat = 0 } = table.game;
  const { created, offers } = match;
  return [
    {
      icon: Handshake,
      label: msg("Offer a draw"),
      inMenu: table.isPhone,
      disabled: offers.draw !== undefined,
      press: () => table.send({ type: "offer", offer: "draw" }),
    },
    !created.rated && {
      icon: Undo2,
      label: msg("Ask to take back your turn"),
      inMenu: true,
      disabled: offers.takeback !== undefined || seqBeforeLastTurn(match, seat) === undefined,
      press: () => table.send({ type: "offer", offer: "takeback" }),
    },
    awaitsFirstTurn(match) &&
      !created.championship && {
        icon: X,
        label: msg("Abort the game"),
        inMenu: true,
        press: () => (table.dialog = "abort"),
      },
  ];
}

/** For a player who is out while the bots play on. */
function newGameAction(table: TableControls): Action | false {
  const { match, seat, onDevice } = table.game;
  const level = match.created.bots?.find(Boolean);
  if (!level || seat === undefined || !isSolo(match.created) || statusOf(match) === "over") return false;
  const press = (): void => (onDevice ? fire(table, "play-again") : fire(table, "play-level", level));
  return { icon: RotateCcw, label: msg("New game"), disabled: table.busy, press };
}

/** For players and spectators of a game on the site, about any other person in it. */
function reportAction({ game, route }: TableControls): Action | false {
  const players = game.match.seats.flatMap(({ seat, player, bot }) =>
    bot || player === game.social?.me?.id ? [] : [{ id: player, name: itemAt(game.names, seat) }],
  );
  if (route.page !== "online" || players.length === 0) return false;
  const press = (): unknown => openReportDialog({ players, game: route.id });
  // The flag already stands for resigning in this menu.
  return { icon: ShieldAlert, label: msg("Report"), inMenu: true, press };
}

/** `room` is the number of buttons that fit beside "More". */
export function tableActions(table: TableControls, room: number): TemplateResult {
  const { game, route, replay, isPhone } = table;
  const { kit, match, social } = game;
  const { championship } = match.created;
  const playing = isPlaying(game);
  const studyPath = pathOfGame(route, "/study", { move: String(replay.at) });
  return toolbar(
    [
      ...(playing ? playActions(table) : [newGameAction(table)]),
      isPhone && table.panelAction("moves"),
      isPhone && social && table.panelAction("chat"),
      allowsTrial(game) && { icon: FlaskConical, label: msg("Try moves"), href: trialPath(route, game) },
      isPhone && seatInGameOfDays(game) !== undefined && table.panelAction("notes"),
      ...(playing && social ? offerActions(table) : []),
      playing &&
        !isPhone && {
          icon: History,
          label: msg("Look back"),
          disabled: replay.at === 0,
          press: () => replay.stepTurn(-1),
        },
      allowsStudy(game) && { icon: GitBranch, label: msg("Study"), inMenu: playing, href: studyPath },
      { icon: Share2, label: msg("Share"), inMenu: playing, press: () => (table.dialog = "share") },
      { icon: BookOpen, label: msg("Rules"), inMenu: playing, href: rulesPath(kit.rules.game), newTab: true },
      championship !== undefined && {
        icon: Users,
        label: msg("Pairing"),
        inMenu: true,
        href: pairingPath(route.id),
      },
      championship !== undefined && {
        icon: Trophy,
        label: msg("Championship"),
        inMenu: true,
        href: championshipPath(championship),
      },
      ...table.lastActions,
      reportAction(table),
    ],
    room,
  );
}

function resignConsequence({ rules, steps, seats }: Match, seat: number): string {
  if (seats.length === 2) return msg("The game ends, and the other player wins.");
  return rules.leave(itemAt(steps, -1).position, seat).toMove === null
    ? msg("Whoever resigns is ranked below those who stay, and the game ends.")
    : msg("Whoever resigns is ranked below those who stay, and they play on.");
}

export function tableDialog(table: TableControls): unknown {
  const { match, names, seat = 0, isShared } = table.game;
  const closed = (): void => (table.dialog = undefined);
  const confirm = (heading: string, text: string, label: string, act: () => void): unknown =>
    questionDialog({ heading, text, answers: [[label, act]], cancel: msg("Keep playing") }, closed);
  if (!table.dialog) return nothing;
  if (table.dialog === "share") return shareDialog(table.game, table.replay, closed);
  if (table.dialog === "abort") {
    const abort = (): void => table.send({ type: "abort" });
    return confirm(msg("Abort this game?"), msg("It ends with no result."), msg("Abort"), abort);
  }
  const heading = isShared ? msg(str`Resign for ${itemAt(names, seat)}?`) : msg("Resign this game?");
  return confirm(heading, resignConsequence(match, seat), msg("Resign"), () => fire(table, "resign"));
}
