// The routes by which someone becomes a player, stays one, and is forgotten.
import { parseCookie, stringifySetCookie } from "cookie";
import { NewName, NewPlayer, Recovery } from "../../engine/protocol/http.ts";
import type { Account } from "../../engine/protocol/players.ts";
import type { Result } from "../../engine/result.ts";
import { authenticate } from "../authenticate.ts";
import { hashOfToken } from "../ids.ts";
import { joinRefusal } from "../join-code.ts";
import { namerOf } from "../players/names.ts";
import { issueRecoveryCode, recover } from "../players/recovery.ts";
import { networkOf, overAllowance } from "../rate-limit.ts";
import type { Services } from "../services.ts";
import type { PlayerChange } from "../stores/player-store.ts";
import { bearerToken, viewerAddress } from "./request.ts";
import { reply, route, type Reply, type Routes } from "./route.ts";

const COOKIE = "hexroom";
/** The cookie goes to this path alone, and is accepted nowhere else, so no other site can act with it. */
const COOKIE_PATH = "/api/me/cookie";
/** The longest that browsers keep one. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

async function accountOf({ players }: Services, id: string): Promise<Account> {
  const found = await players.find([id]);
  return { player: namerOf(found)(id), hasRecoveryLink: found.get(id)?.recovery !== undefined };
}

async function changed(
  services: Services,
  player: string,
  change: PlayerChange,
): Promise<Result<Reply<Account>>> {
  await services.players.change(player, change);
  return reply(await accountOf(services, player));
}

/** A device that has just been signed out could otherwise use its last seconds to take the account back. */
const OWN_ACCOUNT = { token: "fresh", answer: "Account" } as const;

export const ACCOUNT_ROUTES: Routes = {
  "POST /api/players": route(
    {
      name: "createPlayer",
      summary: "Become a player. The token is given out only once",
      body: NewPlayer,
      status: 201,
      answer: "Credentials",
      refusals: ["join-code-needed", "join-code-wrong", "rate-limited"],
    },
    async ({ request, services, body }) => {
      // The limit comes first, so that it also limits guesses at the code.
      const refusal =
        (await overAllowance(services, "playersPerHour", networkOf(viewerAddress(request)))) ??
        joinRefusal(services.joinCodeHash, body.joinCode);
      return refusal ?? reply(await services.players.create(body.name));
    },
  ),

  "GET /api/me": route(
    { ...OWN_ACCOUNT, name: "getAccount", summary: "Your player" },
    async ({ services, player }) => reply(await accountOf(services, player)),
  ),

  "PUT /api/me/name": route(
    {
      ...OWN_ACCOUNT,
      name: "changeName",
      summary: "Change your name",
      body: NewName,
      refusals: ["rate-limited"],
    },
    // A name is shown to others, as a message is.
    async ({ services, player, body }) =>
      (await overAllowance(services, "chatPerMinute", player)) ?? changed(services, player, body),
  ),

  "POST /api/me/erase": route(
    { ...OWN_ACCOUNT, name: "erase", summary: "Delete your name and chat. The token still works" },
    ({ services, player }) => changed(services, player, { name: undefined, erasedAt: services.now() }),
  ),

  "POST /api/me/recovery": route(
    {
      ...OWN_ACCOUNT,
      name: "createRecoveryCode",
      summary: "Make a recovery code, in place of any earlier one",
      status: 201,
      answer: "RecoveryCode",
    },
    async ({ services, player }) => {
      const code = await issueRecoveryCode(services.players, player);
      if (code === undefined) throw new Error(`Player ${player} has a token but does not exist`);
      return reply({ code });
    },
  ),

  "DELETE /api/me/recovery": route(
    { ...OWN_ACCOUNT, name: "revokeRecoveryCode", summary: "Revoke the recovery code" },
    ({ services, player }) => changed(services, player, { recovery: undefined }),
  ),

  "DELETE /api/me/devices": route(
    {
      ...OWN_ACCOUNT,
      name: "signOutOthers",
      summary: "Revoke the recovery code and every token but this one",
    },
    ({ request, services, player }) => {
      const signedOut = { at: services.now(), except: hashOfToken(bearerToken(request) ?? "") };
      // Whoever has the link could come straight back.
      return changed(services, player, { signedOut, recovery: undefined });
    },
  ),

  "POST /api/recoveries": route(
    {
      name: "recover",
      summary: "Get a new token for a recovery code",
      body: Recovery,
      status: 201,
      answer: "Credentials",
      refusals: ["recovery-revoked", "banned"],
    },
    async ({ services, body }) => {
      const credentials = await recover(services.players, body.code);
      return credentials.ok ? reply(credentials.value) : credentials;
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
      return reply(await accountOf(services, player), { cookies: [cookie] });
    },
  ),

  [`GET ${COOKIE_PATH}`]: route(
    {
      name: "readCookie",
      summary: "The player and the token of that cookie, which no other route accepts",
      answer: "Remembered",
    },
    async ({ request, services }) => {
      const token = parseCookie((request.cookies ?? []).join("; "))[COOKIE];
      const player = await authenticate(services.players, token);
      // Most visitors have none, and that is no error.
      return reply(player.ok ? { player: (await accountOf(services, player.value)).player, token } : {});
    },
  ),
};
