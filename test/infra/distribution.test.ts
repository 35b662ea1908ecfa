// What the distribution adds to the APIs on AWS: the origin secret, and the cache for lists.
import { once } from "node:events";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { LIST_CACHE_MS } from "../../engine/protocol/list-cache.ts";
import { ORIGIN_SECRET_HEADER } from "../../functions/aws/origin-secret.ts";
import { startRehearsal, useAssembly } from "../support/rehearsal.ts";

const [MOVED_TO, MOVED_FROM] = ["https://new.example.org", "https://old.example.org"];
const open = useAssembly();
const closed = useAssembly({ club: { joinCode: "river bank" } });
const moved = useAssembly({ server: { movedTo: MOVED_TO, movedFrom: [MOVED_FROM] } });

const functionNamed = (name) =>
  open()
    .all("AWS::Lambda::Function")
    .find(({ id }) => id.includes(name));

async function openSocket(url, headers) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`, { headers });
  return once(socket, "open").then(
    () => (socket.close(), "open"),
    ({ message }) => message,
  );
}

describe("the origin secret", () => {
  test("is needed at both APIs' own addresses, and a visitor can neither replace nor read it", async () => {
    const site = await startRehearsal(open());
    const secret = functionNamed("httpFunction").Environment.Variables.ORIGIN_SECRET;
    const signUp = (url, headers) =>
      fetch(`${url}/api/players`, { method: "POST", body: '{"name": "A"}', headers });
    const guess = { [ORIGIN_SECRET_HEADER]: "0".repeat(64), "hexroom-viewer": "192.0.2.1" };

    site.calls.length = 0;
    for (const headers of [{}, { [ORIGIN_SECRET_HEADER]: "" }, guess]) {
      expect((await signUp(site.apiUrl, headers)).status).toBe(403);
      expect(await openSocket(site.apiUrl, headers)).toContain("403");
    }
    expect(site.calls).toEqual([]);

    const answer = await signUp(site.url, guess);
    expect([answer.status, await openSocket(site.url, guess)]).toEqual([201, "open"]);
    const files = [...site.objects.values()].map(({ body }) => body);
    const seen = [
      ...answer.headers,
      await answer.text(),
      ...site.logs,
      JSON.stringify(open().outputs),
      ...files,
    ];
    expect(seen.filter((text) => String(text).includes(secret))).toEqual([]);
    expect(site.faults()).toEqual([]);
  });

  test("is 256 random bits, which its generator sends to CloudFormation and logs nowhere", async () => {
    const sent = [];
    // There is no `console` here, so a line of log would throw.
    const scope = {
      exports: {},
      Buffer,
      require: createRequire(import.meta.url),
      fetch: async (url, { method, body }) => (sent.push({ url, method, ...JSON.parse(body) }), { ok: true }),
    };
    runInNewContext(functionNamed("OriginSecret").Code.ZipFile, scope);
    const ids = { StackId: "stack", RequestId: "request", LogicalResourceId: "Secret" };
    await scope.exports.handler({ RequestType: "Create", ResponseURL: "here", ...ids });
    const [{ PhysicalResourceId, Data }] = sent;
    await scope.exports.handler({ RequestType: "Delete", ResponseURL: "here", ...ids, PhysicalResourceId });

    const answer = { url: "here", method: "PUT", Status: "SUCCESS", ...ids, PhysicalResourceId };
    expect(sent).toMatchObject([answer, answer]);
    expect(Data.Value).toMatch(/^[\da-f]{64}$/);
    expect([sent[1].Data.Value, PhysicalResourceId]).not.toContain(Data.Value);
  });

  test("outlasts any change of the settings, since its resource has no property that could change", () => {
    const resources = [open, closed, moved].map((assembly) => assembly().all("Custom::OriginSecret")[0]);
    for (const { id, raw } of resources) {
      expect([id, raw.Properties]).toEqual([
        "SiteOriginSecret030A7F63",
        { ServiceToken: { "Fn::GetAtt": ["SiteOriginSecretGeneratorEEB543C5", "Arn"] } },
      ]);
    }
  });

  test("is sent before any function asks for it, and new sockets wait for no permission", () => {
    const [distribution] = open().all("AWS::CloudFront::Distribution");
    for (const name of ["httpFunction", "socketFunction"])
      expect(functionNamed(name).raw.DependsOn).toContain(distribution.id);
    const connect = open()
      .all("AWS::ApiGatewayV2::Route")
      .find(({ RouteKey }) => RouteKey === "$connect");
    const permission = open()
      .all("AWS::Lambda::Permission")
      .find(({ SourceArn }) => SourceArn.endsWith("$connect"));
    expect(connect.raw.DependsOn).toContain(permission.id);
  });
});

/** The edge's clock stands still until a test moves it. `reachesApi` tells of a request that the edge did not answer. */
async function startEdge(assembly) {
  const site = await startRehearsal(assembly);
  let now = 0;
  site.edgeCache.now = () => now;
  async function reachesApi(path, token) {
    const before = site.meter.get("API requests");
    await site.api.call("GET", `/api/${path}`, { token });
    return site.meter.get("API requests") !== before;
  }
  const isCached = async (...request) => (await reachesApi(...request), !(await reachesApi(...request)));
  return { ...site, isCached, pass: (ms) => (now += ms) };
}

const LISTS = ["lobby", "lobby/chat", "leaderboards/tantrix", "games?game=hextri", "players?name=a"];

describe("the edge", () => {
  test("keeps the public lists for visitors without a token, and nothing else", async () => {
    const { api, isCached, faults } = await startEdge(open());
    const { id, players } = await api.game();
    const [{ token, id: player }] = players;
    for (const path of LISTS)
      expect([await isCached(path), await isCached(path, token)], path).toEqual([true, false]);
    for (const path of ["health", `games/${id}`, `games/${id}/chat`, `players/${player}`, "me/games"])
      expect([await isCached(path), await isCached(path, token)], path).toEqual([false, false]);
    expect(faults()).toEqual([]);
  });

  test("shows a new offer to its host at once, and to everyone within seconds", async () => {
    const { api, settled, pass } = await startEdge(open());
    await api.get("lobby");
    const { id, players } = await api.game({ seated: 1, listed: true });
    await settled();
    expect([(await api.get("lobby")).games, (await api.get("lobby", players[0])).games]).toMatchObject([
      [],
      [{ id }],
    ]);
    pass(LIST_CACHE_MS);
    expect((await api.get("lobby")).games).toMatchObject([{ id }]);
  });

  test("keeps no list of a site with a join code", async () => {
    const { api, isCached } = await startEdge(closed());
    const { token } = (
      await api.call("POST", "/api/players", { body: { name: "A", joinCode: "river bank" } })
    ).body;
    for (const path of LISTS) {
      expect([await isCached(path, token), await isCached(path)], path).toEqual([false, false]);
      expect((await api.call("GET", `/api/${path}`)).status).toBe(401);
    }
    const policies = closed().all("AWS::CloudFront::CachePolicy");
    expect(policies.map(({ id }) => id)).toEqual([expect.stringContaining("PageCache")]);
  });
});

test("a move reaches club.json and both functions, and the edge keeps no 410 that could outlast it", async () => {
  const { url, api, isCached, faults } = await startEdge(moved());
  expect(await (await fetch(`${url}/club.json`)).json()).toMatchObject({
    movedTo: MOVED_TO,
    movedFrom: [MOVED_FROM],
  });
  const error = { code: "moved", message: expect.stringContaining(MOVED_TO) };
  for (const path of ["health", ...LISTS]) {
    expect(await api.call("GET", `/api/${path}`), path).toMatchObject({ status: 410, body: { error } });
    expect(await isCached(path), path).toBe(false);
  }
  const socket = await api.socket();
  socket.send({ action: "follow", topic: "lobby" });
  expect([(await socket.take("refused")).error, faults()]).toEqual([error, []]);
});
