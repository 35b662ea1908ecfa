// The routes for creating a player, and for a player's own account.
import { parseCookie, stringifySetCookie } from "cookie";
import { chooseName } from "../../engine/moderation/player-status.ts";
import { NewName, NewPlayer, Recovery } from "../../engine/protocol/http.ts";
import { ok } from "../../engine/result.ts";
import { checkRateLimit, networkOf } from "../rate-limit.ts";
import { authenticate } from "../routing/authenticate.ts";
import { bearerToken, viewerAddress } from "../routing/request.ts";
import { reply, route, type Routes } from "../routing/route.ts";
import { changeOwnAccount, erase, OWN_ACCOUNT, readAccount } from "./account.ts";
import { deviceLabelOf } from "./device-label.ts";
import { signIn } from "./devices.ts";
import { checkJoinCode } from "./join-code.ts";
import { checkMuted } from "./muted.ts";
import { namedPlayer } from "./names.ts";
import { findByRecoveryCode, hasRecoveryCode, newRecoveryCode, WRONG_CODE } from "./recovery.ts";

const COOKIE = "hexroom";
/** The cookie goes to this path alone, and is accepted nowhere else, so no other site can act with it. */
const COOKIE_PATH = "/api/me/cookie";
/** The longest that browsers keep one. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export const PLAYER_ROUTES: Routes = {
  "POST /api/players": route(
    {
      name: "createPlayer",
      summary: "Become a player. The token is given out only once",
      body: NewPlayer,
      status: 201,
      response: "Credentials",
      refusals: ["join-code-needed", "join-code-wrong", "rate-limited"],
    },
    async ({ request, services, body }) => {
      // The limit comes first, so that it also limits guesses at the code.
      const refusal =
        (await checkRateLimit(services, "players", networkOf(viewerAddress(request)))) ??
        checkJoinCode(services.joinCodeHash, body.joinCode);
      return refusal ?? reply(await services.players.create(body.name, deviceLabelOf(request)));
    },
  ),

  "GET /api/me": route({ ...OWN_ACCOUNT, name: "getAccount", summary: "Your player" }, async (context) =>
    reply(await readAccount(context, context.player)),
  ),

  "PUT /api/me/name": route(
    {
      ...OWN_ACCOUNT,
      name: "changeName",
      summary: "Change your name",
      body: NewName,
      refusals: ["muted", "rate-limited"],
    },
    // A name is shown to others, as a chat message is, so it counts as one.
    async (context) =>
      (await checkRateLimit(context.services, "chat", context.player)) ??
      changeOwnAccount(context, (player) => {
        const now = context.services.now();
        return checkMuted(player, now) ?? ok(chooseName(player, context.body.name, now));
      }),
  ),

  "POST /api/me/erase": route(
    {
      ...OWN_ACCOUNT,
      name: "erase",
      summary: "Delete your name, your chat and the labels of your devices. Tokens and passkeys still work",
    },
    (context) => changeOwnAccount(context, (player) => ok(erase(player, context.services.now()))),
  ),

  "POST /api/me/recovery": route(
    {
      ...OWN_ACCOUNT,
      name: "createRecoveryCode",
      summary: "Make a recovery code, in place of any earlier one",
      status: 201,
      response: "RecoveryCode",
    },
    async (context) => {
      const { code, change } = newRecoveryCode(context.player);
      const changed = await changeOwnAccount(context, () => ok(change));
      return changed.ok ? reply({ code }) : changed;
    },
  ),

  "DELETE /api/me/recovery": route(
    { ...OWN_ACCOUNT, name: "revokeRecoveryCode", summary: "Revoke the recovery code" },
    (context) => changeOwnAccount(context, () => ok({ recovery: undefined })),
  ),

  "POST /api/recoveries": route(
    {
      name: "recover",
      summary: "Get a new token for a recovery code",
      body: Recovery,
      status: 201,
      response: "Credentials",
      refusals: ["recovery-revoked", "banned", "rate-limited"],
    },
    async ({ request, services, body }) => {
      const found = await findByRecoveryCode(services, body.code, networkOf(viewerAddress(request)));
      if (!found.ok) return found;
      const credentials = await signIn(services, found.value.id, deviceLabelOf(request), (player) =>
        hasRecoveryCode(player, body.code) ? ok({}) : WRONG_CODE,
      );
      return credentials.ok ? reply(credentials.value) : credentials;
    },
  ),

  "POST /api/recoveries/player": route(
    {
      name: "checkRecoveryCode",
      summary: "The player whose recovery code this is. It changes nothing",
      body: Recovery,
      response: "Player",
      refusals: ["recovery-revoked", "banned", "rate-limited"],
    },
    async ({ request, services, body }) => {
      const player = await findByRecoveryCode(services, body.code, networkOf(viewerAddress(request)));
      return player.ok ? reply(namedPlayer(player.value)) : player;
    },
  ),

  // Some browsers clear what a script has stored after a week, but keep a cookie that a server has set.
  [`PUT ${COOKIE_PATH}`]: route(
    { ...OWN_ACCOUNT, name: "setCookie", summary: `Keep this token in the HttpOnly cookie "${COOKIE}"` },
    async ({ request, services, player }) => {
      const cookie = stringifySetCookie({
        name: COOKIE,
        value: bearerToken(request),
        path: COOKIE_PATH,
        maxAge: COOKIE_SECONDS,
        httpOnly: true,
        sameSite: "strict",
        // Over plain HTTP, as on a club's network, a browser would drop a secure one.
        secure: request.headers["x-forwarded-proto"] === "https",
      });
      return reply(await readAccount({ services, request }, player), { cookies: [cookie] });
    },
  ),

  [`GET ${COOKIE_PATH}`]: route(
    {
      name: "readCookie",
      summary: "The player and the token of that cookie, which no other route accepts",
      response: "Remembered",
      // The page takes this token along to the new address.
      answersAfterMove: true,
    },
    async ({ request, services }) => {
      const token = parseCookie((request.cookies ?? []).join("; "))[COOKIE];
      const player = await authenticate(services.players, token);
      // Most visitors have none, and that is no error.
      return reply(player.ok ? { player: namedPlayer(player.value), token } : {});
    },
  ),
};
