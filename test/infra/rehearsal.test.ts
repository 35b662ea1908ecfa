import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cliServices } from "../../cli/site-tables/services.ts";
import { GAMES } from "../../engine/games.ts";
import { fold } from "../../engine/match/evolve.ts";
import { positionOf } from "../../engine/match/state.ts";
import { SECURITY_HEADERS } from "../../infra/security-headers.ts";
import { Assembly, synthesize } from "../rehearsal/assembly.ts";
import { upload } from "../rehearsal/bucket.ts";
import { allows, statementsOf } from "../rehearsal/iam.ts";
import { useModeration } from "../support/moderation.ts";
import { IN_DAYS, playTurn, useNotifications } from "../support/notifications.ts";
import { useEveryFeature } from "../support/play-room.ts";
import { expectCutOffAtOnce } from "../support/privacy.ts";
import { startPushService } from "../support/push-service.ts";
import { smokeFailures, startRehearsal, useAssembly } from "../support/rehearsal.ts";
import { scratchFolder, startSite } from "../support/site.ts";
import { rowsOf } from "../support/tables.ts";
import { makeViewsOutdated, viewsOf } from "../support/views.ts";

const assembly = useAssembly();

const ownFunctions = () =>
  assembly()
    .all("AWS::Lambda::Function")
    .filter(({ id }) => id.startsWith("SiteBackend"));

/** To the end, by socket and by HTTP in turn, with both players watching. Spectators leave on the way. */
async function playWhole(api, rules) {
  const game = await api.game({ game: rules.game });
  const sockets = await Promise.all(game.players.map((player) => game.watcher(player)));
  for (let moves = 0, next; (next = await game.next()); moves++) {
    if (moves < 2) {
      const spectator = await game.watcher();
      spectator.raw.close();
      await spectator.closed;
    }
    if (moves % 2 === 0) await game.play(1);
    else {
      const socket = sockets[game.players.indexOf(next.player)];
      socket.send({ action: "command", game: game.id, token: next.player.token, command: next.command });
      await socket.take("accepted");
    }
  }
  const events = await game.events();
  for (const socket of sockets) {
    await expect.poll(() => socket.events.toSorted((a, b) => a.seq - b.seq)).toEqual(events);
  }
  expect(events.length).toBeGreaterThan(20);
  expect(await game.state()).toMatchObject({ status: "over", position: positionOf(fold(rules, events)) });
}

test("both games and the whole play room run from the template, and every grant is needed and enough", async () => {
  const service = await startPushService();
  const site = await startRehearsal(synthesize(scratchFolder(), { push: service.push }));
  for (const rules of GAMES) await playWhole(site.api, rules);
  await useEveryFeature(site);
  await useModeration(site);
  expect(await smokeFailures(site.url)).toEqual([]);
  const bots = await site.api.game({ seated: 0, bots: [1, 1] });
  await expect.poll(async () => (await bots.events()).some(({ type }) => type === "moved")).toBe(true);
  await useNotifications(site, service);
  expect([site.faults(), site.logs]).toEqual([[], [expect.stringContaining('"status":429')]]);

  expect(ownFunctions()).toHaveLength(5);
  for (const lambda of ownFunctions()) {
    const grants = statementsOf(assembly(), lambda).flatMap(({ Action, Resource, ...rest }) =>
      [Action]
        .flat()
        .flatMap((action) => [Resource].flat().map((on) => ({ ...rest, Action: action, Resource: on }))),
    );
    const isUsed = (grant) => site.calls.some((call) => call.caller === lambda.id && allows([grant], call));
    // Lambda itself makes these two, which the rehearsal checks when a function starts.
    expect(grants.filter((grant) => !isUsed(grant)).map(({ Action }) => Action)).toEqual([
      "logs:CreateLogStream",
      "logs:PutLogEvents",
    ]);
    expect(grants.filter(({ Action }) => Action.includes("*"))).toEqual([]);
  }
});

test("a push service that does not answer holds up no other's notifications", async () => {
  const [slow, quick] = [await startPushService(), await startPushService()];
  const site = await startRehearsal(
    synthesize(scratchFolder(), { push: { extraOrigins: [slow.origin, quick.origin] } }),
  );
  const game = await (await site.api.game(IN_DAYS)).firstTurns();
  const { player: mover } = await game.next();
  const waiter = game.players.find((player) => player !== mover);
  const [stuck, other] = [await slow.subscribe(site.api, waiter), await quick.subscribe(site.api, waiter)];
  stuck.answers.push(() => {});
  await playTurn(game);
  await expect.poll(() => [stuck.titles, other.titles]).toEqual([["Your turn"], ["Your turn"]]);
  // Their jobs had a key each, and Lambda may run a batch for each key.
  const keys = (await rowsOf(site.tables, "Scratch"))
    .map(({ key }) => key)
    .filter((key) => key.startsWith("notif"));
  expect(keys.toSorted()).toEqual([slow, quick].map(({ origin }) => `notifications#${origin}`).toSorted());
  const mappings = assembly().all("AWS::Lambda::EventSourceMapping");
  expect(mappings.find(({ id }) => id.includes("notifier")).ParallelizationFactor).toBe(10);
});

test("a device that is signed out is cut off at once by every instance of every function", async () => {
  const site = await startRehearsal(assembly());
  await expectCutOffAtOnce(site, async (player) => {
    expect(site.instancesOf("http")).toBeGreaterThan(1);
    await site.api.as(player, "DELETE", "me/devices");
  });
  await expectCutOffAtOnce(site, ({ id }) => cliServices(site.tables).players.change(id, { banned: true }));
  expect([site.faults(), site.logs]).toEqual([[], []]);
});

test("the sweep rebuilds the views of an earlier release", async () => {
  const site = await startRehearsal(assembly());
  const game = await site.api.game({ rated: true });
  await game.send(game.players[0], { type: "resign" });
  await site.sweep();
  await site.sweep();
  const views = await viewsOf(site.tables);
  await makeViewsOutdated(site.tables);
  await site.restartFunctions();
  await site.sweep();
  await expect.poll(() => viewsOf(site.tables)).toEqual(views);
  expect([site.faults(), site.logs]).toEqual([[], []]);
});

test("both hosts answer alike: pages, files, caching, errors and security headers", async () => {
  const [rehearsed, local] = [await startRehearsal(assembly()), await startSite()];
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(local.url)).text());
  const paths = [
    "/",
    "/game/abc?move=3",
    script,
    "/logo.svg",
    "/club.json",
    "/service-worker.js",
    "/manifest.json",
    "/icons/192.png",
    "/assets/gone.js",
    "/api/none",
  ];
  const answers = ({ url }) =>
    Promise.all(
      paths.map(async (path) => {
        const response = await fetch(url + path);
        const header = (name) => response.headers.get(name);
        return {
          status: response.status,
          // Only the local host names the encoding.
          type: response.ok && header("content-type").split(";")[0],
          caching: header("cache-control"),
          security: Object.fromEntries(Object.keys(SECURITY_HEADERS).map((name) => [name, header(name)])),
          body: path.endsWith(".json")
            ? await response.json()
            : response.ok || path.startsWith("/api")
              ? await response.text()
              : "",
        };
      }),
    );
  const there = await answers(rehearsed);
  expect(there).toEqual(await answers(local));
  expect(there.map(({ status, caching }) => `${status} ${caching}`)).toEqual([
    "200 no-cache",
    "200 no-cache",
    "200 public, max-age=31536000, immutable",
    "200 no-cache",
    "200 no-cache",
    "200 no-cache",
    "200 no-cache",
    "200 no-cache",
    "404 null",
    "404 no-store",
  ]);
  for (const { security } of there) expect(security).toEqual(SECURITY_HEADERS);
});

test("both hosts let another origin have the embedded replay's script and a game, and no other file", async () => {
  for (const { url, api } of [await startRehearsal(assembly()), await startSite()]) {
    const { id } = await api.game();
    const allowed = async (path) => {
      const { status, headers } = await fetch(url + path, { headers: { origin: "https://club.example" } });
      return `${status} ${headers.get("access-control-allow-origin")}`;
    };
    const paths = ["/embed.js", `/api/games/${id}/record`, "/club.json"];
    expect(await Promise.all(paths.map(allowed))).toEqual(["200 *", "200 *", "200 null"]);
  }
});

test("a deployment leaves the files of earlier releases for the tabs that are still open", async () => {
  const site = await startRehearsal(assembly());
  const [bucket] = assembly().all("AWS::S3::Bucket");
  site.objects.set(`${bucket.name}/assets/earlier.js`, { body: Buffer.from("earlier") });
  const afterDeploying = async (release) => {
    upload(release, site.objects);
    return (await fetch(`${site.url}/assets/earlier.js`)).status;
  };
  expect(await afterDeploying(assembly())).toBe(200);
  const pruning = assembly().changed((resources) => delete named(resources, /HashedFilesCustom/).Prune);
  expect(await afterDeploying(pruning)).toBe(404);
});

const idLike = (resources, pattern) => Object.keys(resources).find((id) => pattern.test(id));
const named = (resources, pattern) => resources[idLike(resources, pattern)].Properties;
const without = (pattern) => (resources) => delete resources[idLike(resources, pattern)];
const behaviours = (resources) => named(resources, /FrontendDistribution/).DistributionConfig.CacheBehaviors;

const withoutGrant = (role, action, resource) => (resources) => {
  const { Statement } = named(resources, new RegExp(`${role}RoleDefaultPolicy`)).PolicyDocument;
  const statement = Statement.find(
    ({ Action, Resource }) => [Action].flat().includes(action) && JSON.stringify(Resource).includes(resource),
  );
  statement.Action = [statement.Action].flat().filter((each) => each !== action);
};

describe("the rehearsal catches", () => {
  test.each([
    [
      "a removed grant",
      withoutGrant("socket", "dynamodb:PutItem", "Events"),
      /socketFunction\w+ may not call dynamodb:PutItem on \S+events/,
      /Internal server error.* for the answer to a move/,
    ],
    [
      "a function that may not write its log",
      withoutGrant("http", "logs:PutLogEvents", "Logs"),
      /httpFunction\w+ may not call logs:PutLogEvents/,
      /^$/,
    ],
    [
      "a missing variable",
      (resources) => delete named(resources, /httpFunction/).Environment.Variables.PLAYERS_TABLE,
      /httpFunction\w+ crashed: .*PLAYERS_TABLE/,
      /GET \/api\/health answered 500/,
    ],
    [
      "a variable that names the wrong stage",
      (resources) =>
        named(resources, /socketFunction/).Environment.Variables.CALLBACK_URL["Fn::Join"][1].push("2"),
      /may not call execute-api:ManageConnections on \S+\/ws2\/POST/,
      /Internal server error.* for the game so far/,
    ],
    [
      "a missing route",
      without(/HttpApiDefaultRoute(?!Unknown)/),
      /No route takes the API/,
      /health answered 500/,
    ],
    [
      "a distribution that does not send the secret",
      (resources) => {
        for (const origin of named(resources, /FrontendDistribution/).DistributionConfig.Origins)
          delete origin.OriginCustomHeaders;
      },
      /^$/,
      /health answered 403/,
    ],
    [
      "a socket without its route",
      without(/SocketApidefaultRoute(?!Socket)/),
      /No route takes the socket's messages/,
      /for the game so far/,
    ],
    [
      "a gateway that may not call its function",
      without(/defaultRouteSocketPermission/),
      /\$default of \w+SocketApi\w+ may not call its function/,
      /for the game so far/,
    ],
    [
      "a path that the distribution does not pass on",
      (resources) => behaviours(resources).pop(),
      /^$/,
      /\/ws did not open: Unexpected server response: 403/,
    ],
    [
      "an API that would be cached",
      (resources) =>
        (behaviours(resources).find(({ PathPattern }) => PathPattern === "/api/*").CachePolicyId = "another"),
      /\/api\/\* would be cached/,
      /^$/,
    ],
    [
      "a bucket that the distribution may not read",
      (resources) => named(resources, /BucketPolicy/).PolicyDocument.Statement.pop(),
      /^$/,
      /The home page loads.*answered 403/,
    ],
  ])("%s", async (_name, change, fault, failure) => {
    const site = await startRehearsal(assembly().changed(change));
    expect((await smokeFailures(site.url)).join("\n")).toMatch(failure);
    expect(site.faults().join("\n")).toMatch(fault);
  });

  test.each([
    [/FrontendDistribution/, ({ DistributionConfig: it }) => (it.Enabled = false), "Enabled = false"],
    [
      /FrontendDistribution/,
      ({ DistributionConfig: it }) => (it.CustomErrorResponses = []),
      "CustomErrorResponses",
    ],
    [
      /BucketAccess/,
      ({ OriginAccessControlConfig: it }) => (it.SigningBehavior = "never"),
      "SigningBehavior",
    ],
    [/PageRewrite/, (it) => delete it.AutoPublish, "AutoPublish = undefined"],
    [/httpFunction/, (it) => (it.Runtime = "python3.13"), "Runtime"],
    [/httpFunction/, (it) => (it.ReservedConcurrentExecutions = 0), "ReservedConcurrentExecutions"],
    [
      /SocketStage/,
      ({ DefaultRouteSettings: it }) => (it.ThrottlingRateLimit = 0),
      "ThrottlingRateLimit = 0",
    ],
  ])("a property of %s that it has not been taught", async (id, change, name) => {
    const changed = assembly().changed((resources) => change(named(resources, id)));
    await expect(startRehearsal(changed)).rejects.toThrow(new RegExp(`does not know .*${name}`));
  });

  test("a call that a function has not waited for", async () => {
    const folder = scratchFolder();
    writeFileSync(
      join(folder, "index.mjs"),
      `const { AWS_ENDPOINT_URL: url, AWS_ACCESS_KEY_ID: key } = process.env;
      export async function handler() {
        const headers = { authorization: "Credential=" + key + "/1/region/dynamodb" };
        setInterval(() => fetch(url, { headers }).catch(() => {}), 50);
        return { body: "{}" };
      }`,
    );
    const [http] = ownFunctions();
    const assets = new Map([...assembly().assets, [http.Code.S3Key, folder]]);
    const site = await startRehearsal(new Assembly(assembly().template, assets));
    await site.api.call("GET", "/api/health");
    await expect.poll(site.faults).toContainEqual(expect.stringContaining("after it had returned"));
  });

  test("a removed grant that no player would notice, which the function logs as JSON", async () => {
    const site = await startRehearsal(
      assembly().changed(withoutGrant("http", "dynamodb:DeleteItem", "Watchers")),
    );
    const game = await site.api.game();
    const spectator = await game.watcher();
    spectator.raw.close();
    await spectator.closed;
    await game.play(2);
    expect(site.faults()).toEqual([expect.stringMatching(/may not call dynamodb:DeleteItem on \S+watchers/)]);
    await expect.poll(() => site.logs.length).toBeGreaterThan(0);
    expect(JSON.parse(site.logs[0])).toMatchObject({
      level: "WARN",
      message: "A push failed",
      topic: game.id,
    });
  });

  test.each([
    [
      "a stream that the worker may not read",
      withoutGrant("worker", "dynamodb:GetRecords", "StreamArn"),
      /may not call dynamodb:GetRecords/,
    ],
    [
      "a queue that the worker may not empty",
      withoutGrant("worker", "sqs:DeleteMessage", "FeedsQueue"),
      /may not call sqs:DeleteMessage/,
    ],
    [
      "a schedule that may not call the worker",
      without(/SweepAllowEventRule/),
      /Sweep\w+ may not call its function/,
    ],
    [
      "a table without its stream",
      (resources) => delete named(resources, /TablesEvents/).StreamSpecification,
      /has no stream/,
    ],
    [
      "failures that the queue would not hear of",
      (resources) => delete named(resources, /workerFunctionQueue/).FunctionResponseTypes,
      /would be deleted/,
    ],
    [
      "a message that would return while it is worked on",
      (resources) => (named(resources, /FeedsQueue(?!Policy)/).VisibilityTimeout = 10),
      /shorter than/,
    ],
  ])("%s", async (_name, change, fault) => {
    const site = await startRehearsal(assembly().changed(change));
    expect(site.faults()).toContainEqual(expect.stringMatching(fault));
  });
});
