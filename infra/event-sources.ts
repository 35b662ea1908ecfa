import { Duration } from "aws-cdk-lib";
import { Rule, Schedule } from "aws-cdk-lib/aws-events";
import { LambdaFunction } from "aws-cdk-lib/aws-events-targets";
import { PolicyStatement } from "aws-cdk-lib/aws-iam";
import { StartingPosition, type Function as Handler } from "aws-cdk-lib/aws-lambda";
import { Queue, QueueEncryption } from "aws-cdk-lib/aws-sqs";
import { Construct } from "constructs";
import { TABLE_NAMES, TABLES } from "../functions/ports/table-definitions.ts";
import { EVENT_SOURCES, FUNCTIONS, type FunctionName, type QueueSpec } from "./system.ts";
import type { Tables } from "./tables.ts";

const PRIVATE = { enforceSSL: true, encryption: QueueEncryption.SQS_MANAGED };

/** The grants are written out, since CDK's own allow more than Lambda and the function call. */
const allow = (handler: Handler, service: string, actions: string, resource: string): void =>
  handler.addToRolePolicy(
    new PolicyStatement({
      actions: actions.split(" ").map((action) => `${service}:${action}`),
      resources: [resource],
    }),
  );

function consume(handler: Handler, id: string, queue: Queue, { batchSize, concurrency }: QueueSpec): void {
  allow(handler, "sqs", "ReceiveMessage DeleteMessage GetQueueAttributes", queue.queueArn);
  handler.addEventSourceMapping(id, {
    eventSourceArn: queue.queueArn,
    batchSize,
    reportBatchItemFailures: true,
    // A new account may run only 10 functions at once, and players must not wait for timers or bots.
    maxConcurrency: concurrency,
  });
}

/** What calls the worker and the bots: the tables' streams, the queues, and the sweep's schedule. */
export class EventSources extends Construct {
  readonly queue: Queue;
  readonly botQueue: Queue;
  readonly botsOnlyQueue: Queue;
  readonly deadLetters: Queue;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.deadLetters = new Queue(this, "DeadLetters", { ...PRIVATE, retentionPeriod: Duration.days(14) });
    const queueFor = (reader: FunctionName, name: string): Queue =>
      new Queue(this, name, {
        ...PRIVATE,
        // Six times the function's time-out, as AWS advises, so that a throttled batch can still be tried again.
        visibilityTimeout: Duration.seconds(6 * FUNCTIONS[reader].timeoutSeconds),
        deadLetterQueue: { queue: this.deadLetters, maxReceiveCount: EVENT_SOURCES.maxDeliveries },
      });
    this.queue = queueFor("worker", "Queue");
    this.botQueue = queueFor("bot", "BotQueue");
    this.botsOnlyQueue = queueFor("bot", "BotsOnlyQueue");
  }

  connect({ worker, bot }: Record<FunctionName, Handler>, tables: Tables, botsAtOnce: number): void {
    allow(worker, "dynamodb", "ListStreams", "*");
    allow(worker, "sqs", "SendMessage", this.deadLetters.queueArn);
    for (const table of TABLE_NAMES.filter((name) => TABLES[name].hasChangeFeed)) {
      const stream = tables.all[table].tableStreamArn ?? "";
      allow(worker, "dynamodb", "DescribeStream GetRecords GetShardIterator", stream);
      worker.addEventSourceMapping(`${table}Stream`, {
        eventSourceArn: stream,
        startingPosition: StartingPosition.TRIM_HORIZON,
        batchSize: EVENT_SOURCES.changeFeed.batchSize,
        // The handler passes its failures to the queue. This is for one that kills it, which would block the shard for a day.
        bisectBatchOnError: true,
        retryAttempts: EVENT_SOURCES.changeFeed.retries,
        onFailure: { bind: () => ({ destination: this.deadLetters.queueArn }) },
      });
    }

    for (const queue of [this.queue, this.botQueue, this.botsOnlyQueue])
      allow(worker, "sqs", "SendMessage", queue.queueArn);
    consume(worker, "Queue", this.queue, EVENT_SOURCES.queue);
    consume(bot, "Queue", this.botQueue, { ...EVENT_SOURCES.botQueue, concurrency: botsAtOnce });
    consume(bot, "BotsOnlyQueue", this.botsOnlyQueue, EVENT_SOURCES.botsOnlyQueue);

    new Rule(this, "Sweep", {
      schedule: Schedule.rate(Duration.minutes(EVENT_SOURCES.sweepMinutes)),
      targets: [new LambdaFunction(worker)],
    });
  }
}
