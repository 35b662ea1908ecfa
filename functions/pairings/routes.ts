import * as z from "zod/mini";
import { PairingCommand } from "../../engine/pairing/commands.ts";
import { NewMessage, ReadMark } from "../../engine/protocol/chat.ts";
import { refuse } from "../../engine/protocol/errors.ts";
import { LANGUAGES } from "../../engine/protocol/languages.ts";
import { markPairingChatRead, readPairingChat, sendPairingMessage } from "../chat/pairing-chat.ts";
import { PageQuery } from "../routing/cursor.ts";
import { siteOrigin } from "../routing/request.ts";
import { reply, route, type Routes } from "../routing/route.ts";
import { calendarFile } from "./calendar.ts";
import { submitPairingCommand } from "./commands.ts";
import { readMyPairings } from "./my-pairings.ts";
import { loadPairing, PAIRING_NOT_FOUND } from "./pairing.ts";
import { pairingPage } from "./responses.ts";

const MEMBERS_ONLY = refuse("unauthenticated", "This site shows its championships only to its members.");
const NO_TIME = refuse("not-found", "This pairing's players have not agreed on a time.");

/** In each path, `{id}` is that of any game of the pairing. */
export const PAIRING_ROUTES: Routes = {
  "GET /api/pairings/{id}": route(
    {
      name: "getPairing",
      summary: "The pairing that a game belongs to: its games, times and the organisers' actions",
      token: "optional",
      response: "PairingPage",
    },
    async ({ id, services, player }) => {
      if (services.joinCodeHash !== undefined && player === undefined) return MEMBERS_ONLY;
      const pairing = await loadPairing(services, id);
      return pairing ? reply(await pairingPage(services, pairing, player)) : PAIRING_NOT_FOUND;
    },
  ),

  "POST /api/pairings/{id}/commands": route(
    {
      name: "sendPairingCommand",
      summary: "Propose a time, answer or withdraw a proposal, or call off the agreed time",
      token: "required",
      command: PairingCommand,
      response: "PairingPage",
      refusals: [
        "not-paired",
        "game-over",
        "time-passed",
        "after-deadline",
        "no-proposal",
        "too-many-open-proposals",
        "too-many-proposals",
      ],
    },
    async ({ id, services, player, body }) => {
      const pairing = await loadPairing(services, id);
      if (!pairing) return PAIRING_NOT_FOUND;
      const result = await submitPairingCommand(services, pairing, player, body);
      return result.ok ? reply(await pairingPage(services, pairing, player)) : result;
    },
  ),

  "GET /api/pairings/{id}/calendar": route(
    {
      name: "getPairingCalendar",
      summary: "The agreed time as an iCalendar file. After a change, it moves or cancels the earlier entry",
      token: "members",
      query: z.object({ language: z.optional(z.enum(LANGUAGES)) }),
      response: "text/calendar",
    },
    async ({ id, services, request, query: { language = "en" } }) => {
      const pairing = await loadPairing(services, id);
      if (!pairing) return PAIRING_NOT_FOUND;
      const file = await calendarFile(services, pairing, { origin: siteOrigin(request), language });
      const headers = { "content-disposition": 'attachment; filename="pairing.ics"' };
      return file === undefined ? NO_TIME : reply(file, { headers });
    },
  ),

  "GET /api/pairings/{id}/chat": route(
    {
      name: "getPairingChat",
      summary: "The latest messages between you and your opponent, oldest first",
      token: "required",
      query: PageQuery,
      response: "Chat",
      refusals: ["not-paired"],
    },
    async ({ id, services, player, query }) => {
      const pairing = await loadPairing(services, id);
      const chat = pairing
        ? await readPairingChat(services, pairing, player, query.cursor)
        : PAIRING_NOT_FOUND;
      return chat.ok ? reply(chat.value) : chat;
    },
  ),

  "POST /api/pairings/{id}/chat": route(
    {
      name: "sayInPairing",
      summary: "Say something to your opponent",
      token: "required",
      body: NewMessage,
      status: 201,
      response: "Said",
      refusals: ["not-paired", "muted", "rate-limited"],
    },
    async ({ id, services, player, body }) => {
      const pairing = await loadPairing(services, id);
      const said = pairing
        ? await sendPairingMessage(services, pairing, player, body.text)
        : PAIRING_NOT_FOUND;
      return said.ok ? reply({ message: said.value }) : said;
    },
  ),

  "PUT /api/pairings/{id}/chat/read": route(
    {
      name: "markPairingChatRead",
      summary: "Mark the chat of a pairing of yours as read, up to a message",
      token: "required",
      body: ReadMark,
      response: "MarkedRead",
      refusals: ["not-paired", "rate-limited"],
    },
    async ({ id, services, player, body }) => {
      const pairing = await loadPairing(services, id);
      const at = pairing
        ? await markPairingChatRead(services, pairing, player, body.message)
        : PAIRING_NOT_FOUND;
      return at.ok ? reply({ at: at.value }) : at;
    },
  ),

  "GET /api/me/pairings": route(
    {
      name: "listMyPairings",
      summary: "Your pairings that have an agreed time, a proposal for you or unread chat",
      token: "required",
      response: "MyPairings",
    },
    async ({ services, player }) => reply(await readMyPairings(services, player)),
  ),
};
