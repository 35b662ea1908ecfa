import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { close, listen } from "../../infra/local/listen.ts";
import { environmentFor, HTTP_ROUTES } from "../../infra/system.ts";
import { ROOT, startSite } from "../support/site.ts";

let template;
const all = (type) =>
  Object.values(template.Resources).filter((resource) => resource.Type === `AWS::${type}`);
const properties = (type) => all(type).map((resource) => resource.Properties);

beforeAll(() => {
  const synth = spawnSync(process.execPath, ["--import", "tsx", "scripts/synth.ts"], {
    cwd: ROOT,
    encoding: "utf8",
    env: {
      ...process.env,
      AWS_ENDPOINT_URL: "http://127.0.0.1:1",
      AWS_ACCESS_KEY_ID: "none",
      AWS_SECRET_ACCESS_KEY: "none",
      AWS_PROFILE: undefined,
    },
  });
  if (synth.status !== 0) throw new Error(synth.stderr);
  template = JSON.parse(readFileSync(join(ROOT, "cdk.out/Hexroom.template.json"), "utf8"));
});

test("the log and the players outlive the stack, and every table is on demand", () => {
  const tables = all("DynamoDB::Table").map(({ Properties, DeletionPolicy }) => [
    Properties.KeySchema.map((key) => key.AttributeName).join(),
    Properties.BillingMode,
    DeletionPolicy,
  ]);
  expect(tables).toEqual([
    ["game,seq", "PAY_PER_REQUEST", "RetainExceptOnCreate"],
    ["key", "PAY_PER_REQUEST", "RetainExceptOnCreate"],
    ["game,connection", "PAY_PER_REQUEST", "Delete"],
  ]);
});

test("no function may update or delete in the log", () => {
  const statements = properties("IAM::Policy").flatMap((policy) => policy.PolicyDocument.Statement);
  const onLog = statements.filter(({ Resource }) => JSON.stringify(Resource).includes("BackendEvents"));
  expect(new Set(onLog.flatMap(({ Action }) => Action))).toEqual(
    new Set(["dynamodb:PutItem", "dynamodb:Query"]),
  );
});

test("both APIs have the routes that the local host has", () => {
  const routes = properties("ApiGatewayV2::Route").map((route) => route.RouteKey);
  expect(routes.toSorted()).toEqual(["$default", "$default", ...HTTP_ROUTES].toSorted());
  expect(
    properties("ApiGatewayV2::Stage")
      .map((stage) => stage.StageName)
      .toSorted(),
  ).toEqual(["$default", "ws"]);
});

test("the distribution passes both APIs on, and turns only pages into index.html", () => {
  const [{ DistributionConfig: config }] = properties("CloudFront::Distribution");
  expect(config.CacheBehaviors.map((behaviour) => behaviour.PathPattern)).toEqual(["/api/*", "/ws"]);
  expect(config.CustomErrorResponses).toBeUndefined();
  const rewrite = runInNewContext(`${properties("CloudFront::Function")[0].FunctionCode}; handler`);
  const paths = ["/", "/game/abc", "/assets/a.js"].map((uri) => rewrite({ request: { uri } }).uri);
  expect(paths).toEqual(["/index.html", "/index.html", "/assets/a.js"]);
});

test("each function's bundle runs with the variables that the template gives it", async () => {
  const { api, database } = await startSite();
  const game = await api.game();
  const functions = all("Lambda::Function").filter(
    ({ Properties }) => Properties.Environment?.Variables.EVENTS_TABLE,
  );
  const bundles = functions.map(({ Properties, Metadata }) => {
    expect(Properties).toMatchObject({
      Runtime: "nodejs24.x",
      Architectures: ["arm64"],
      MemorySize: 1024,
      Timeout: 15,
    });
    return {
      bundle: join(ROOT, "cdk.out", Metadata["aws:asset:path"], "index.mjs"),
      names: Object.keys(Properties.Environment.Variables),
    };
  });
  const posted = [];
  const management = createServer((request, response) =>
    text(request).then((body) => response.end(void posted.push(JSON.parse(body)))),
  );
  const callbackUrl = `http://127.0.0.1:${await listen(management, 0, "127.0.0.1")}/ws`;
  onTestFinished(() => close(management));

  const values = environmentFor((table) => table, callbackUrl);
  const event = {
    routeKey: "GET /api/games/{id}",
    pathParameters: { id: game.id },
    body: JSON.stringify({ action: "ping", game: game.id }),
    requestContext: { connectionId: "c" },
  };
  const results = await Promise.all(
    bundles.map(async ({ bundle, names }) => {
      const call = `const { handler } = await import(${JSON.stringify(pathToFileURL(bundle))});
        console.log(JSON.stringify(await handler(${JSON.stringify(event)})));`;
      const env = {
        ...process.env,
        ...Object.fromEntries(names.map((name) => [name, values[name]])),
        AWS_PROFILE: undefined,
        AWS_REGION: "local",
        AWS_ENDPOINT_URL_DYNAMODB: database.access.endpoint,
        AWS_ACCESS_KEY_ID: database.access.credentials.accessKeyId,
        AWS_SECRET_ACCESS_KEY: "local",
      };
      return JSON.parse(
        (await promisify(execFile)(process.execPath, ["--input-type=module", "-e", call], { env })).stdout,
      );
    }),
  );
  expect(results.map(({ statusCode }) => statusCode)).toEqual([200, 200]);
  expect(results.flatMap(({ body }) => (body ? JSON.parse(body) : []))).toEqual([await game.state()]);
  expect(posted).toMatchObject([{ type: "pong", seq: 4 }]);
});
