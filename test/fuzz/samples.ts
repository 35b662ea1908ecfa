// Valid input for every route and socket message, made afresh from the site as it stands.
import { encodeCursor } from "../../functions/routing/cursor.ts";
import { sortable } from "../../functions/stores/lists.ts";
import { randomUUID } from "node:crypto";
import { ChampionshipCommand } from "../../engine/championship/commands.ts";
import { Command } from "../../engine/match/commands.ts";
import { OFFERS } from "../../engine/match/events.ts";
import { tableRecord, withTableRecord } from "../support/championship-files.ts";
import { Championship } from "../support/championship.ts";
import { randomBoard } from "../support/duels.ts";
import { Moderator, sendReport } from "../support/moderation.ts";
import { Authenticator } from "../support/passkeys.ts";
import { populate } from "../support/populate.ts";
import { previewOf } from "../support/previews.ts";
import { picker } from "../support/random-games.ts";
import { pairingSamples } from "./pairing-samples.ts";

/** The values by which a union's members are told apart. */
export const kindsOf = ({ def }) => def.options.map(({ shape }) => shape[def.discriminator].def.values[0]);

const TERMS = [
  { game: "tantrix", options: {}, clock: { kind: "tournament" }, rated: true },
  { game: "tantrix", clock: { kind: "days", days: 3 } },
  {
    game: "hextri",
    options: { board: randomBoard(1, 9), firstCapture: true },
    clock: { kind: "fischer", initialSeconds: 600, incrementSeconds: 2 },
  },
];

const PHASES = [
  { format: "swiss", rounds: 1, advance: 4, days: 3 },
  { format: "round-robin", groupSize: 2, advance: 1 },
  { format: "knockout", games: 2 },
];

export async function samplesFor(site, pushService) {
  const { api } = site;
  const { people, games, championships } = await populate(site);
  const [ada, bo] = people;
  const pick = picker("fuzz");
  const pairing = await pairingSamples(site, people, pick);
  const live = [games.tantrix, games.hextri];
  const anyGame = () => pick([...live, ...Object.values(games)]);
  let { open } = championships;
  const { subscription } = pushService.newDevice((await api.get("push/key")).key);

  /** Mostly a move by the player whose turn it is. */
  async function command() {
    const at = pick([0, 1]);
    if (!(await live[at].next()))
      live[at] = await api.game({ people: [ada, bo], game: ["tantrix", "hextri"][at] });
    const { player, command: move } = await live[at].next();
    if (pick([true, true, false])) return { id: live[at].id, player, body: move };
    const body = { ...move, type: pick(kindsOf(Command)), offer: pick(OFFERS), colour: "R" };
    return { id: anyGame().id, player: pick(people), body };
  }

  const table = await withTableRecord(api, [ada, bo]);

  function correctionWithRecord() {
    const fields = { game: table.game, points: [20, 0], record: tableRecord(), isRecordReversed: true };
    return { id: table.cup.id, body: { id: randomUUID(), type: "correct", reason: "At a table", ...fields } };
  }

  async function championshipCommand() {
    if ((await open.page()).stage !== "open") open = await Championship.open(api, [ada, bo]);
    const championship = pick([open, open, championships.played]);
    const { game, players } = pick((await championships.played.page()).fixtures);
    const body = {
      id: randomUUID(),
      // After a cancellation, every other command would be refused before it is looked at.
      type: pick(kindsOf(ChampionshipCommand).filter((type) => type !== "cancel" || championship === open)),
      player: bo.id,
      game,
      losers: players,
      players: [bo.id],
      phases: PHASES,
      points: [13.3, 6.7],
      laterRounds: "pair-again",
      begunGames: 1,
      deadline: Date.now() + 10 ** 10,
      description: "Our cup",
      text: "Hear",
      reason: "As agreed",
    };
    return { id: championship.id, player: pick([ada, ...people]), body };
  }

  const moderator = await Moderator.appoint(site);

  /** A report on a new player's message in a game. */
  async function reported() {
    const troll = await api.player("Troll");
    const message = (await games.won.say(troll, "Rude")).body.message.id;
    const fields = { player: troll.id, game: games.won.id, message, text: "Look\nat this" };
    return { fields, report: (await sendReport(api, moderator, troll, fields)).body.id };
  }

  async function moderationCommand() {
    const { fields, report } = await reported();
    const onPlayer = ["remove-message", "reset-name", "mute", "ban", "lift-ban", "close-report"];
    const type = pick([...onPlayer, "hide-championship", "show-championship"]);
    const body = {
      ...fields,
      championship: championships.played.id,
      id: randomUUID(),
      type,
      report,
      minutes: 5,
      voidRatings: true,
      reason: "Rude",
    };
    return { player: moderator, body };
  }

  async function withPasskey() {
    const [player, authenticator] = [await api.player("Keyholder"), new Authenticator(site)];
    await authenticator.add(player);
    return { player, authenticator };
  }

  /** For the routes whose only input is an id of their own kind. */
  const withId = {
    "PUT /api/me/following/{id}": () => ({ id: bo.id }),
    "DELETE /api/me/following/{id}": () => ({ id: bo.id }),
    "PUT /api/me/blocking/{id}": async () => ({ id: (await api.player("Troll")).id }),
    "DELETE /api/me/blocking/{id}": () => ({ id: bo.id }),
    "DELETE /api/me/devices/{id}": async () => ({ player: await api.player("Leaver"), id: "current" }),
    "DELETE /api/me/passkeys/{id}": async () => {
      const { player } = await withPasskey();
      return { player, id: (await api.get("me/passkeys", player)).passkeys[0].id };
    },
  };

  const period = () => ({
    month: new Date().toISOString().slice(0, 7),
    since: "1",
    cursor: encodeCursor(`${sortable(Date.now())}-${ada.id}`),
  });
  const page = () => ({ query: { cursor: encodeCursor("p0179", "s0179", "0179") } });
  const inputs = {
    ...pairing.inputs,
    "POST /api/players": () => ({ body: { name: "Zoë", joinCode: "secret" } }),
    "PUT /api/me/name": () => ({ body: { name: "Ada Byron" } }),
    "POST /api/recoveries": async () => ({ body: (await api.as(bo, "POST", "me/recovery")).body }),
    "POST /api/recoveries/player": async () => ({ body: (await api.as(bo, "POST", "me/recovery")).body }),
    "POST /api/me/passkeys": async () => {
      const player = await api.player("Keyholder");
      return { player, body: await new Authenticator(site).creation(player) };
    },
    "POST /api/sign-ins": async () => ({ body: await (await withPasskey()).authenticator.assertion() }),
    "PUT /api/me/push": () => ({ body: { ...subscription, language: "hu", muted: ["ended"] } }),
    "DELETE /api/me/devices": () => ({ query: { passkeys: "all" } }),
    "DELETE /api/me/push": () => ({ body: { endpoint: subscription.endpoint } }),
    "POST /api/games": () => ({
      body: {
        ...pick(TERMS),
        players: 2,
        ...pick([{ opponent: bo.id }, { bots: [1], private: true }, { listed: true }]),
      },
    }),
    "POST /api/quick-game": () => ({
      body: { ...pick(TERMS), players: 2, ...pick([{}, {}, { waitingIn: ada.id }]) },
    }),
    "POST /api/games/{id}/commands": command,
    "GET /api/games/{id}/events": () => ({ query: { after: "3" } }),
    "POST /api/games/{id}/chat": () => ({ body: { text: "Well played" } }),
    "POST /api/lobby/chat": () => ({ body: { text: "Anyone for a game?" } }),
    "GET /api/lobby/chat": page,
    "PUT /api/games/{id}/chat/read": async () => {
      const { body } = await games.tantrix.say(bo, "Your move");
      return { id: games.tantrix.id, body: { message: body.message.id } };
    },
    "PUT /api/games/{id}/notes": async () => {
      const { version } = await games.tantrix.notes(ada);
      return { id: games.tantrix.id, body: { text: "Keep 17\nfor the loop", version } };
    },
    "GET /api/games": () => ({ query: { ...period(), player: ada.id, opponent: bo.id, game: "hextri" } }),
    "GET /api/me/history": () => ({ query: { ...period(), opponent: "level-1" } }),
    "GET /api/players/{id}/statistics": () => ({ query: { cursor: encodeCursor("result#0179") } }),
    "GET /api/me/statistics": () => ({ query: { opponent: bo.id, cursor: encodeCursor("result#0179") } }),
    "GET /api/me/data": () => ({
      query: {
        language: "hu",
        cursor: encodeCursor(pick(["section chat", "section games"]), pick(["179", "game#0179"])),
      },
    }),
    "GET /api/players": () => ({ query: { name: "Ada" } }),
    "GET /api/names": () => ({ query: { players: `${ada.id},${bo.id}` } }),
    "GET /api/cards": () => ({ query: { games: `${games.tantrix.id},${games.waiting.id}` } }),
    "GET /api/lobby": page,
    "GET /api/lobby/online": () => ({ query: { players: `${ada.id},${bo.id}` } }),
    "PUT /api/me/online": () => ({ body: { hidden: pick([true, false]) } }),
    "GET /api/me/games": page,
    "GET /api/me/championships": page,
    "GET /api/championships": () => ({
      query: { stage: pick(["open", "over"]), cursor: encodeCursor("1790000000000", "1", "undated#0179") },
    }),
    "GET /api/moderation/championships/{id}": () => ({
      id: championships.open.id,
      query: { cursor: encodeCursor(sortable(2)) },
    }),
    "GET /api/players/{id}": page,
    "GET /api/leaderboards/{id}": page,
    "GET /api/games/{id}/chat": page,
    "POST /api/reports": async () => ({ body: (await reported()).fields }),
    "GET /api/moderation/reports": () => ({ query: { cursor: encodeCursor("qzzzzzzzz") } }),
    "GET /api/moderation/reports/{id}/chat": async () => ({ ...page(), id: (await reported()).report }),
    "GET /api/moderation/log": () => ({ query: { player: bo.id, cursor: encodeCursor(sortable(9)) } }),
    "POST /api/moderation/commands": moderationCommand,
    "POST /api/championships": () => ({
      body: {
        ...pick(TERMS),
        name: "Winter Cup",
        phases: PHASES,
        description: "Our cup",
        listed: true,
        startsAt: 5,
      },
    }),
    "GET /api/championships/{id}": () => ({ query: { after: "3" } }),
    "GET /api/championships/{id}/events": () => ({ query: { cursor: encodeCursor(sortable(3)) } }),
    "GET /api/championships/{id}/actions": () => ({
      query: { cursor: encodeCursor(sortable(30)), pairing: games.won.id },
    }),
    "GET /api/championships/{id}/overdue": page,
    "POST /api/championships/{id}/overdue": async () => {
      const { game, losers, reason } = (await championshipCommand()).body;
      return { id: championships.played.id, body: { forfeits: [{ game, losers }], reason } };
    },
    "POST /api/championships/{id}/preview": async () => {
      const { body } = await championshipCommand();
      return { id: championships.played.id, body: { ...body, type: pick(["correct", "replay"]) } };
    },
    "POST /api/championships/{id}/commands": () =>
      pick([championshipCommand, championshipCommand, championshipCommand, correctionWithRecord])(),
    "GET /api/championships/{id}/csv": () => ({
      query: { locale: "de-CH-u-nu-arab", language: "hu", sheet: pick(["standings", "tables", "games"]) },
    }),
    "GET /api/championships/{id}/records": () => ({ query: { cursor: encodeCursor(sortable(0)) } }),
    "GET /api/championships/{id}/table-record": () => ({ id: table.cup.id, query: { record: table.record } }),
  };
  const ids = {
    games: () => anyGame().id,
    championships: () => pick(Object.values(championships)).id,
    players: () => pick(people).id,
    pairings: () => pairing.id,
    pictures: async () => (await previewOf(site.url, `/game/${games.hextri.id}`)).image.split("/").at(-1),
    leaderboards: () => pick(["tantrix", "hextri"]),
  };

  return {
    inputs,
    async request(route) {
      const usual = route.includes("/api/moderation/") ? moderator : ada;
      const { player = usual, ...input } = (await (inputs[route] ?? withId[route])?.()) ?? {};
      const id = await ids[route.replace("/previews", "").split("/")[2]]?.();
      return {
        id,
        authorization: `Bearer ${player.token}`,
        cookie: `a=b; hexroom=${player.token}`,
        ...input,
      };
    },
    messages: {
      watch: () => ({ game: anyGame().id, after: 2, token: ada.token, social: true, away: "idle" }),
      unwatch: () => ({ game: anyGame().id }),
      follow: () => ({
        topic: pick(["lobby", "me", "championship"]),
        id: open.id,
        token: bo.token,
        showOnline: true,
        pairing: pairing.id,
        except: anyGame().id,
      }),
      ping: () => ({ game: anyGame().id, away: "hidden" }),
      command: () =>
        command().then(({ id, player, body }) => ({ game: id, token: player.token, command: body })),
    },
  };
}
