// Sets the local host's stream and queue up from the template's event source mappings, and runs its schedules on request.
import { setTimeout as sleep } from "node:timers/promises";
import { journalIn } from "../../infra/local/journal.ts";
import { LocalQueue } from "../../infra/local/queue.ts";
import { scheduledEvent } from "../../infra/local/schedule.ts";
import { Stream } from "../../infra/local/stream.ts";
import { unknown } from "./assembly.ts";
import { allows, mayInvoke, statementsOf } from "./iam.ts";

export class Feeds {
  #stage;
  #streams = new Map();
  #queues = new Map();
  #readers = new Map();
  #timers = [];
  #schedules = [];

  constructor(stage) {
    this.#stage = stage;
    const { assembly, functions, fault } = stage;
    for (const queue of assembly.all("AWS::SQS::Queue")) {
      this.#queues.set(queue.attribute("Arn"), new LocalQueue(journalIn()));
    }
    for (const mapping of assembly.all("AWS::Lambda::EventSourceMapping")) {
      const lambda = assembly.all("AWS::Lambda::Function").find(({ name }) => name === mapping.FunctionName);
      const feed = this.#queues.has(mapping.EventSourceArn)
        ? this.#queue(mapping, lambda)
        : this.#stream(mapping, lambda);
      const reader = functions.invoker(lambda.attribute("Arn"));
      this.#readers.set(mapping.EventSourceArn, reader);
      feed?.connect(reader, {
        batchSize: mapping.BatchSize,
        atOnce: mapping.ScalingConfig?.MaximumConcurrency,
      });
    }
    for (const rule of assembly.all("AWS::Events::Rule")) {
      if (!/^rate\((1 minute|([2-9]|\d\d) minutes)\)$/.test(rule.ScheduleExpression))
        unknown(rule.ScheduleExpression);
      for (const { Arn } of rule.Targets) {
        if (mayInvoke(assembly, "events.amazonaws.com", rule.attribute("Arn"), Arn))
          this.#schedules.push(functions.invoker(Arn));
        else fault(`${rule.id} may not call its function`);
      }
    }
  }

  send(arn, target, input) {
    if (input.DelaySeconds > 0) this.#timers.push({ arn, body: input.MessageBody });
    return this.#queues.get(arn).answer({ target, body: JSON.stringify(input) });
  }

  /** Delivers each delayed message now, and alone. */
  async fireTimers() {
    for (const { arn, body } of this.#timers.splice(0))
      await this.#readers.get(arn)({ Records: [{ messageId: "timer", body }] });
  }

  /** An item of this table has been written. `item` is all of it, or its key. */
  written(name, item) {
    const { KeySchema, GlobalSecondaryIndexes: [index] = [] } = this.#stage.assembly
      .all("AWS::DynamoDB::Table")
      .find((table) => table.name === name);
    // dynalite does not count an index. A row that is put into one is taken to leave it again, and an update to move it there.
    const isUpdate = Object.keys(item).length === KeySchema.length;
    if (index && (isUpdate || index.KeySchema[0].AttributeName in item))
      this.#stage.meter.add("write units", 2);
    const [{ AttributeName: key }] = KeySchema;
    this.#streams.get(name)?.expect({ [key]: item[key] })();
  }

  async sweep() {
    for (const invoke of this.#schedules) await invoke(scheduledEvent());
    await this.settled();
  }

  async settled() {
    while (this.#all.some(({ isBusy }) => isBusy)) await sleep(5);
  }

  close() {
    return Promise.all(this.#all.map((feed) => feed.close()));
  }

  get #all() {
    return [...this.#streams.values(), ...this.#queues.values()];
  }

  /** Lambda makes these calls with the function's role, and refuses a mapping for which it could not. */
  #mayCall(lambda, service, actions, resource) {
    const { assembly, services, fault } = this.#stage;
    return actions.split(" ").every((name) => {
      const call = { action: `${service}:${name}`, resource };
      const isAllowed = allows(statementsOf(assembly, lambda), call);
      if (isAllowed) services.calls.push({ caller: lambda.id, ...call });
      else fault(`${lambda.id} may not call ${call.action} on ${resource}`);
      return isAllowed;
    });
  }

  #stream({ EventSourceArn: arn, DestinationConfig, StartingPosition }, lambda) {
    const table = this.#stage.assembly
      .all("AWS::DynamoDB::Table")
      .find((each) => each.attribute("StreamArn") === arn);
    if (!StartingPosition) unknown("a stream's mapping without a starting position");
    if (!table.StreamSpecification) return void this.#stage.fault(`${table.id} has no stream`);
    const deadLetters = DestinationConfig?.OnFailure.Destination;
    const isAllowed =
      this.#mayCall(lambda, "dynamodb", "DescribeStream GetRecords GetShardIterator", arn) &&
      this.#mayCall(lambda, "dynamodb", "ListStreams", "*") &&
      (!deadLetters || this.#mayCall(lambda, "sqs", "SendMessage", deadLetters));
    return isAllowed ? this.#streams.set(table.name, new Stream(journalIn())).get(table.name) : undefined;
  }

  #queue({ EventSourceArn: arn, FunctionResponseTypes }, lambda) {
    const { assembly, fault } = this.#stage;
    const queue = assembly.all("AWS::SQS::Queue").find((each) => each.attribute("Arn") === arn);
    if ((queue.VisibilityTimeout ?? 30) < lambda.Timeout)
      fault(`${queue.id} hides a message for shorter than its function may run`);
    if (!FunctionResponseTypes?.includes("ReportBatchItemFailures"))
      fault(`Failed messages of ${queue.id} would be deleted`);
    const isAllowed = this.#mayCall(lambda, "sqs", "ReceiveMessage DeleteMessage GetQueueAttributes", arn);
    return isAllowed ? this.#queues.get(arn) : undefined;
  }
}
