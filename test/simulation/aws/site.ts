// The whole site: the real handlers on the real stores, wired as the stack wires them.
import { setTimeout as sleep } from "node:timers/promises";
import { think, wantsDraw } from "../../../engine/bots/think.ts";
import { MINUTE } from "../../../engine/match/clock.ts";
import { botHandler } from "../../../functions/bot-handler.ts";
import { followUps } from "../../../functions/follow-ups/follow-ups.ts";
import { followUpHandler } from "../../../functions/follow-ups/handler.ts";
import { httpHandler } from "../../../functions/http/handler.ts";
import { servicesOn } from "../../../functions/services.ts";
import { socketHandler } from "../../../functions/socket/handler.ts";
import { environmentFor, FEEDS, TABLES } from "../../../infra/system.ts";
import { isInjected } from "../world/faults.ts";
import { GAMES } from "../world/games.ts";
import { DynamoDB } from "./dynamodb.ts";
import { httpGateway } from "./http-gateway.ts";
import { Lambda } from "./lambda.ts";
import { SocketGateway } from "./socket-gateway.ts";
import { Sqs } from "./sqs.ts";
import { Stream } from "./stream.ts";

const BOT_NODES = 20;
const BOTS_AT_ONCE = 4;
const TIGHT_LIMITS = { playersPerHour: 100, gamesPerHour: 100, offersPerMinute: 3, chatPerMinute: 3 };

export const environmentWith = (limits) =>
  environmentFor({ tableName: (table) => table, queueUrl: "", botQueueUrl: "", callbackUrl: "", limits });

/** The real searches with few nodes. They take fake time, so that the game can move on meanwhile. */
const searchInThreads = (world) => ({
  think: ({ ms, ...question }) => sleep(world.between(5, ms), think({ ...question, nodes: BOT_NODES })),
  wantsDraw: async (offer) => wantsDraw(offer),
});

/** `witness` is told of each write to a table. */
export function startSite(world, witness) {
  const environment = environmentWith(world.chance(0.3) ? TIGHT_LIMITS : undefined);
  const report = (message, { error }) => {
    world.note(`logged: ${message}`);
    if (!isInjected(error)) world.fail("errors", `${message}: ${(error.errors?.[0] ?? error).stack}`);
  };
  const servicesFor = (instance) => ({
    ...servicesOn(environment, dynamo.tablesFor(instance), sockets.socketsFor(instance), Date.now),
    games: GAMES,
    logger: { warn: report, error: report },
  });
  const sender = (instance, sqs, name) => (reminder, delayMs) =>
    instance.call(`${name} ${JSON.stringify(reminder)}`, () => sqs.send(reminder, delayMs), true);
  const queueFor = (instance) => ({
    send: sender(instance, queue, "remind"),
    callBot: (subject, delayMs) => sender(instance, botQueue, "call a bot")({ subject }, delayMs),
  });
  const lambda = (kind, handlerOn) =>
    new Lambda(world, kind, (instance) => handlerOn(servicesFor(instance), instance));

  const follower = lambda("follower", (services, instance) => followUpHandler(services, queueFor(instance)));
  const bot = lambda("bot", (services) => botHandler(services, searchInThreads(world)));
  const sockets = new SocketGateway(world, lambda("socket", socketHandler));
  const request = httpGateway(world, lambda("http", httpHandler));

  // The host answers a dead letter with a rebuild, which sets no timer and calls no bot: those are left to the sweep.
  // This rebuilds the letter's subject alone. A rebuild of everything would hide any other wrong view.
  const host = lambda("follower", (services) => followUps(services));
  const purge = () => world.count("Consequences", "dead letter left to the sweep");
  function deadLetter({ subject, deadline }) {
    if (deadline !== undefined) return purge();
    world.count("Consequences", "dead letter rebuilt");
    const rebuild = () => host.invoke({ subject }, (result) => result || rebuild());
    world.outside.after(world.calmAt - world.now, rebuild);
  }
  const queue = new Sqs(world, follower, FEEDS.queue, deadLetter);
  const botQueue = new Sqs(world, bot, { ...FEEDS.botQueue, atOnce: BOTS_AT_ONCE }, purge);
  const stream = new Stream(world, follower, deadLetter);
  const dynamo = new DynamoDB(world, (table, before, after) => {
    witness(table, before, after);
    if (TABLES[table].streamed) stream.written(table, after ?? before);
  });

  const sweep = () => {
    follower.invoke({}, () => {});
    world.outside.after(FEEDS.sweepMinutes * MINUTE, sweep);
  };
  world.outside.after(world.random.below(FEEDS.sweepMinutes * MINUTE), sweep);
  return { request, sockets, tables: dynamo.memory };
}
