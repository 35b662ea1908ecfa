import { App, CfnParameter, Stack, Validations } from "aws-cdk-lib";
import { Bucket } from "aws-cdk-lib/aws-s3";
import { AwsSolutionsChecks } from "cdk-nag";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { Settings } from "../../infra/settings.ts";
import { HexroomSite } from "../../infra/site.ts";
import { hexroomApp } from "../../infra/stack.ts";
import { ACCOUNT, Assembly } from "../rehearsal/assembly.ts";
import { allows, statementsOf } from "../rehearsal/iam.ts";
import { smokeFailures, startRehearsal } from "../support/rehearsal.ts";

const scratch = mkdtempSync(join(tmpdir(), "hexroom-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** With cdk-nag, and with CDK's own validator, which cdk.json turns on. `findings` has warnings too. */
function checked(settings, change = () => {}) {
  const folder = mkdtempSync(join(scratch, "out-"));
  const app = hexroomApp(Settings.parse(settings), folder);
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
  change(app.node.findAll().find(Stack.isStack));
  const findings = () =>
    JSON.parse(readFileSync(join(folder, "validation-report.json"), "utf8"))
      .pluginReports.flatMap(({ violations }) => violations)
      .map(({ ruleName }) => ruleName);
  return {
    findings,
    synth: () => (app.synth(), Object.assign(Assembly.in(folder), { findings: findings() })),
  };
}

const CLUB = {
  name: "Riverside $ <Hex> #1",
  notice: '"Quotes", \\ and <<marker:0xbaba:0>> stay\nas typed: árvíztűrő 🙂',
  contact: "hello@example.org",
  privacy: "Long. ".repeat(2000).trim(),
  lobbyChat: false,
};
const SETTINGS = {
  usual: {},
  full: {
    club: { ...CLUB, joinCode: "river bank" },
    limits: { requestsPerSecond: 7, requestBurst: 8, messagesPerSecond: 9, messageBurst: 1100 },
    aws: {
      stack: "Riverside-2",
      domain: "play.example.org",
      certificate: `arn:aws:acm:us-east-1:${ACCOUNT}:certificate/0a1b2c3d-0000-0000-0000-000000000000`,
      notify: "hello@example.org",
      monthlyBudget: 5,
      logDays: 7,
    },
  },
  throwaway: { aws: { throwaway: true, monthlyBudget: 1 } },
};
const made = {};
const stack = (kind) => (made[kind] ??= checked(SETTINGS[kind]).synth());

describe.each(Object.keys(SETTINGS))("the %s stack", (kind) => {
  test("passes cdk-nag and CDK's validator without a warning", () => {
    expect(stack(kind).findings).toEqual([]);
  });

  // CloudFormation would replace the table with an empty one. Never change a line here: add one for a new table.
  test("keeps each table's logical id and keys", () => {
    const tables = stack(kind)
      .all("AWS::DynamoDB::Table")
      .map(({ id, KeySchema, AttributeDefinitions, TableName }) => {
        const typeOf = (name) =>
          AttributeDefinitions.find((each) => each.AttributeName === name).AttributeType;
        const keys = KeySchema.map(
          ({ AttributeName: name, KeyType }) => `${name} ${typeOf(name)} ${KeyType}`,
        );
        return [id, ...keys, TableName];
      });
    expect(tables).toEqual([
      ["SiteTablesEventsF835E650", "game S HASH", "seq N RANGE", undefined],
      ["SiteTablesPlayers94C3179A", "key S HASH", undefined],
      ["SiteTablesChat7EE77811", "game S HASH", "id S RANGE", undefined],
      ["SiteTablesViewsF9BCA42D", "key S HASH", "part S RANGE", undefined],
      ["SiteTablesWatchers1B3995B8", "game S HASH", "connection S RANGE", undefined],
      ["SiteTablesScratchCE458DA6", "key S HASH", undefined],
    ]);
  });

  test("names nothing that another stack, or what a removed one has left, could have taken", () => {
    const fixed = Object.values(stack(kind).template.Resources).flatMap(({ Type, Properties = {} }) =>
      [Properties, ...Object.values(Properties)]
        .flatMap((part) => Object.entries(part))
        .filter(([key, value]) => key.endsWith("Name") && typeof value === "string")
        .map(([key]) => `${Type}.${key}`),
    );
    // None of these has to be unique in an account.
    expect(new Set(fixed)).toEqual(
      new Set([
        "AWS::ApiGatewayV2::Api.Name",
        "AWS::ApiGatewayV2::Stage.StageName",
        "AWS::CloudWatch::Alarm.MetricName",
        "AWS::DynamoDB::Table.AttributeName",
        "AWS::IAM::Policy.PolicyName",
      ]),
    );
    expect(JSON.stringify(stack(kind).template)).not.toMatch(
      /"Export"|DeletionProtection|ReservedConcurrent/,
    );
  });
});

test("a fault in the template is found by each of the two checks", () => {
  const { synth, findings } = checked({}, (own) => {
    new Bucket(own, "Careless");
    own.node.findAll().find(({ node }) => node.id === "httpLogs").node.defaultChild.retentionInDays = 2;
  });
  expect(synth).toThrow("AwsSolutions");
  expect(findings()).toEqual(expect.arrayContaining(["AwsSolutions-S10", "W3030"]));
});

const outliving = (kind) =>
  Object.entries(stack(kind).template.Resources)
    .filter(([, { DeletionPolicy = "Delete" }]) => DeletionPolicy !== "Delete")
    .map(([id, { DeletionPolicy, UpdateReplacePolicy }]) => [id, DeletionPolicy, UpdateReplacePolicy]);

const recoverable = (kind) =>
  stack(kind)
    .all("AWS::DynamoDB::Table")
    .map(
      (table) => `${table.BillingMode} ${table.PointInTimeRecoverySpecification.PointInTimeRecoveryEnabled}`,
    );

test("the logs, the players and the chat can be recovered and outlive the stack, though not a failed first deployment", () => {
  expect(outliving("usual")).toEqual([
    ["SiteTablesEventsF835E650", "RetainExceptOnCreate", "Retain"],
    ["SiteTablesPlayers94C3179A", "RetainExceptOnCreate", "Retain"],
    ["SiteTablesChat7EE77811", "RetainExceptOnCreate", "Retain"],
  ]);
  expect(recoverable("usual")).toEqual(
    [true, true, true, false, false, false].map((is) => `PAY_PER_REQUEST ${is}`),
  );
});

test("a throwaway leaves nothing, not even the backup that DynamoDB makes of a recoverable table", () => {
  expect(outliving("throwaway")).toEqual([]);
  expect(new Set(recoverable("throwaway"))).toEqual(new Set(["PAY_PER_REQUEST false"]));
  expect(stack("throwaway").all("Custom::S3AutoDeleteObjects")).toHaveLength(1);
});

test("no function may update or delete in the log", () => {
  const [log] = stack("usual").all("AWS::DynamoDB::Table");
  const actions = [
    "Query",
    "PutItem",
    "UpdateItem",
    "DeleteItem",
    "BatchWriteItem",
    "PartiQLUpdate",
    "DeleteTable",
  ];
  const granted = (lambda) =>
    actions.filter((action) =>
      allows(statementsOf(stack("usual"), lambda), {
        action: `dynamodb:${action}`,
        resource: log.attribute("Arn"),
      }),
    );
  const own = stack("usual")
    .all("AWS::Lambda::Function")
    .filter(({ id }) => id.startsWith("SiteBackend"));
  expect(own.map(granted)).toEqual([
    ["Query", "PutItem"],
    ["Query", "PutItem"],
    ["Query", "PutItem"],
    ["Query", "PutItem"],
    ["Query"],
  ]);
  expect(own.map(({ MemorySize, Timeout }) => [MemorySize, Timeout])).toEqual([
    [1024, 15],
    [512, 15],
    [512, 15],
    [1769, 10],
    [512, 15],
  ]);
  for (const lambda of own) {
    expect(lambda).toMatchObject({
      Runtime: "nodejs24.x",
      Architectures: ["arm64"],
    });
    expect(lambda.LoggingConfig.LogFormat).toBe("JSON");
  }
});

test("what keeps failing, from a stream or from the queue, ends among the dead letters, which have an alarm", () => {
  const [dead, ...queues] = stack("usual").all("AWS::SQS::Queue");
  expect(queues.map(({ RedrivePolicy }) => RedrivePolicy)).toEqual(
    [1, 2].map(() => ({ deadLetterTargetArn: dead.attribute("Arn"), maxReceiveCount: 5 })),
  );
  const streams = stack("usual")
    .all("AWS::Lambda::EventSourceMapping")
    .filter(({ StartingPosition }) => StartingPosition);
  expect(streams.map(({ DestinationConfig }) => DestinationConfig.OnFailure.Destination)).toEqual(
    Array(4).fill(dead.attribute("Arn")),
  );
  expect(stack("usual").all("AWS::CloudWatch::Alarm")).toContainEqual(
    expect.objectContaining({
      Threshold: 1,
      Dimensions: [{ Name: "QueueName", Value: dead.attribute("QueueName") }],
    }),
  );
});

test("a bot gets one message at a time, and a setting caps how many think at once in games with people", () => {
  const mappings = checked({ limits: { botsAtOnce: 7 } })
    .synth()
    .all("AWS::Lambda::EventSourceMapping");
  expect(mappings.filter(({ id }) => id.includes("botFunction"))).toMatchObject([
    { BatchSize: 1, ScalingConfig: { MaximumConcurrency: 7 } },
    { BatchSize: 1, EventSourceArn: expect.stringMatching(/scratch\w+\/stream/) },
  ]);
});

test("a visitor cannot get round the limit on new players by claiming another address", async () => {
  const site = await startRehearsal(checked({ limits: { playersPerHour: 1 } }).synth());
  const codes = [];
  for (const address of ["192.0.2.1", "192.0.2.2", "192.0.2.3"]) {
    const headers = { "hexroom-viewer": address };
    codes.push((await site.api.call("POST", "/api/players", { body: { name: "A" }, headers })).code);
  }
  // The hour may turn between two of them.
  expect(codes).toContain("rate-limited");
});

// A stage's throttle applies to each route.
test("one route takes all requests and one all messages, so the limits of the settings are the site's totals", () => {
  const routes = stack("usual")
    .all("AWS::ApiGatewayV2::Route")
    .map(({ ApiId, RouteKey }) => `${/http|socket/.exec(ApiId)} ${RouteKey}`);
  expect(routes.toSorted()).toEqual(["http $default", "socket $connect", "socket $default"]);
  const throttles = (kind) =>
    stack(kind)
      .all("AWS::ApiGatewayV2::Stage")
      .map(({ StageName, DefaultRouteSettings: it }) => [
        StageName,
        it.ThrottlingRateLimit,
        it.ThrottlingBurstLimit,
      ]);
  expect(throttles("usual")).toEqual([
    ["ws", 200, 1200],
    ["$default", 50, 200],
  ]);
  expect(throttles("full")).toEqual([
    ["ws", 9, 1100],
    ["$default", 7, 8],
  ]);
});

test("every function, CDK's own too, logs where lines expire, and no log has an address or a game's link", () => {
  const groups = stack("full").all("AWS::Logs::LogGroup");
  expect(new Set(groups.map(({ RetentionInDays }) => RetentionInDays))).toEqual(new Set([7]));
  for (const { LoggingConfig } of stack("full").all("AWS::Lambda::Function")) {
    expect(groups.map(({ name }) => name)).toContain(LoggingConfig.LogGroup);
  }
  const [socket, http] = stack("full").all("AWS::ApiGatewayV2::Stage");
  expect(socket.AccessLogSettings).toBeUndefined();
  expect(Object.values(JSON.parse(http.AccessLogSettings.Format)).join()).not.toMatch(/identity|path/i);
});

test("files wait for the bucket's emptier, and the page for the files and the routes that it needs", () => {
  const idsOf = (type) =>
    stack("usual")
      .all(type)
      .map(({ id }) => id);
  const [hashed, rest] = stack("usual").all("Custom::CDKBucketDeployment");
  expect(hashed.raw.DependsOn).toEqual(expect.arrayContaining(idsOf("Custom::S3AutoDeleteObjects")));
  expect(rest.raw.DependsOn).toEqual(
    expect.arrayContaining([hashed.id, ...idsOf("AWS::ApiGatewayV2::Route")]),
  );
  expect(hashed.Include).toEqual(["assets/*"]);
});

test("alarms may publish to the topic, and they and the budget reach the address if there is one", () => {
  const [topic] = stack("full").all("AWS::SNS::Topic");
  const [{ PolicyDocument }] = stack("full").all("AWS::SNS::TopicPolicy");
  const publishing = (account) => ({
    service: "cloudwatch.amazonaws.com",
    action: "sns:Publish",
    resource: topic.name,
    context: { "aws:sourceaccount": account },
  });
  expect([ACCOUNT, "another"].map((from) => allows(PolicyDocument.Statement, publishing(from)))).toEqual([
    true,
    false,
  ]);
  expect(
    stack("full")
      .all("AWS::CloudWatch::Alarm")
      .map(({ MetricName, AlarmActions }) => [MetricName, ...AlarmActions]),
  ).toEqual(
    ["5xx", "Errors", "ApproximateNumberOfMessagesVisible", "Throttles"].map((metric) => [
      metric,
      topic.name,
    ]),
  );

  const told = (kind) => ({
    alarms: stack(kind)
      .all("AWS::SNS::Subscription")
      .map(({ Endpoint }) => Endpoint),
    budgets: stack(kind)
      .all("AWS::Budgets::Budget")
      .map(({ Budget, NotificationsWithSubscribers: warnings = [] }) => [
        Budget.BudgetLimit.Amount,
        ...warnings.map(({ Subscribers }) => Subscribers[0].Address),
      ]),
  });
  const address = "hello@example.org";
  expect(told("full")).toEqual({ alarms: [address], budgets: [[5, address, address]] });
  expect(told("throwaway")).toEqual({ alarms: [], budgets: [[1]] });
  expect(told("usual")).toEqual({ alarms: [], budgets: [] });
});

test("each table's reads are limited in step with the settings, between a floor and AWS's quota", () => {
  const large = checked({ limits: { messagesPerSecond: 10_000 } }).synth();
  const limitsOf = (assembly) =>
    new Set(assembly.all("AWS::DynamoDB::Table").map((it) => it.OnDemandThroughput.MaxReadRequestUnits));
  expect([stack("full"), stack("usual"), large].map(limitsOf)).toEqual(
    [1000, 5000, 40_000].map((units) => new Set([units])),
  );
});

test("the budget warns of what is used, though credits pay for it", () => {
  const [{ Budget }] = stack("full").all("AWS::Budgets::Budget");
  expect(Budget.CostTypes).toEqual({ IncludeCredit: false, IncludeRefund: false });
});

test("a custom domain gets its certificate, and is the site's address", () => {
  expect(stack("full").all("AWS::CloudFront::Distribution")[0].DistributionConfig).toMatchObject({
    Aliases: ["play.example.org"],
    ViewerCertificate: { AcmCertificateArn: SETTINGS.full.aws.certificate, SslSupportMethod: "sni-only" },
  });
  expect(stack("full").outputs).toContainEqual({ key: "SiteUrl", Value: "https://play.example.org" });
});

test("a lobby chat that is switched off refuses on AWS too", async () => {
  const { api } = await startRehearsal(stack("full"));
  const member = await api.player("Ada", "river bank");
  expect((await api.as(member, "POST", "lobby/chat", { text: "Hello" })).code).toBe("lobby-chat-off");
});

test("DynamoDB itself deletes the lobby's old messages, from a table that the command line still finds", () => {
  const chat = stack("usual")
    .all("AWS::DynamoDB::Table")
    .find(({ id }) => id.includes("Chat"));
  expect(chat.TimeToLiveSpecification).toEqual({ AttributeName: "expires", Enabled: true });
  expect(JSON.stringify(stack("usual").template.Outputs)).toContain("Hexroom's Chat table");
});

test("the club's words reach the site as typed, and its join code works without being in the template", async () => {
  const site = await startRehearsal(stack("full"));
  expect(await (await fetch(`${site.url}/club.json`)).json()).toEqual({
    ...CLUB,
    needsJoinCode: true,
    url: "https://play.example.org",
  });
  expect(await (await fetch(`${site.url}/manifest.json`)).json()).toMatchObject({ name: CLUB.name });
  expect(JSON.stringify(stack("full").template)).not.toMatch(/river ?bank/i);
  expect(await smokeFailures(site.url)).toEqual([expect.stringContaining("join-code-needed")]);
  expect([await smokeFailures(site.url, "River Bank"), site.faults()]).toEqual([[], []]);
});

describe("the construct", () => {
  test("works in an app without our feature flags, and twice in one stack", async () => {
    const outdir = mkdtempSync(join(scratch, "own-"));
    const own = new Stack(new App({ outdir }), "Own", {
      env: { account: ACCOUNT, region: "zz-rehearsal-1" },
    });
    new HexroomSite(own, "Juniors", { club: { name: "Juniors" } });
    new HexroomSite(own, "Seniors", { throwaway: true });
    own.node.root.synth();
    const assembly = Assembly.in(outdir);
    expect(new Set(assembly.all("AWS::CloudFront::Function").map(({ Name }) => Name)).size).toBe(4);
    const site = await startRehearsal(assembly);
    expect([await smokeFailures(site.url), site.faults()]).toEqual([[], []]);
  });

  test("names a wrong setting, and refuses a join code that is not known yet", () => {
    const own = new Stack();
    expect(() => new HexroomSite(own, "A", { logDays: 2 })).toThrow("A: logDays: expected one of 1, 3,");
    const domain = { name: "play.example.org", certificate: SETTINGS.full.aws.certificate };
    expect(() => new HexroomSite(own, "C", { domain })).toThrow("fromCertificateArn");
    const toItself = { domain: { name: "play.example.org" }, movedTo: "https://play.example.org/" };
    expect(() => new HexroomSite(own, "D", toItself)).toThrow(
      "movedTo: expected the address of another site",
    );
    const joinCode = new CfnParameter(own, "Code").valueAsString;
    expect(() => new HexroomSite(own, "B", { club: { joinCode } })).toThrow("expected plain text");
  });
});
