// Stands in for Lambda: each instance of a function is a worker, with the template's bundle and variables.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { asLambda } from "../../infra/local/lambda.ts";
import { AWS_QUOTAS } from "../../infra/local/quotas.ts";
import { arn, REGION } from "./assembly.ts";
import { allows, statementsOf } from "./iam.ts";

/** Those that something calls. CDK's own helpers run only during a deployment, and are not rehearsed. */
export class Functions {
  /** By access key, which is how the services know who calls. */
  instances = new Map();
  #stage;

  constructor(stage) {
    this.#stage = stage;
  }

  /** The way to call the function with this ARN. */
  invoker(functionArn) {
    const { assembly, meter } = this.#stage;
    const lambda = assembly
      .all("AWS::Lambda::Function")
      .find((each) => each.attribute("Arn") === functionArn);
    const call = async (event) => {
      meter.add("Lambda calls");
      meter.add("Lambda GB", lambda.MemorySize / 1024);
      const idle = [...this.instances.values()].find(({ id, isBusy }) => id === lambda.id && !isBusy);
      return this.#run(idle ?? this.#start(lambda), event);
    };
    return asLambda(call, lambda.Timeout * 1000, AWS_QUOTAS);
  }

  async close() {
    await Promise.all([...this.instances.values()].map(({ worker }) => worker.terminate()));
    this.instances.clear();
  }

  #start(lambda) {
    const { assembly, services, fault, logs, meter } = this.#stage;
    const key = randomUUID();
    const statements = statementsOf(assembly, lambda);
    const stream = arn("logs", `log-group:${lambda.LoggingConfig.LogGroup}:log-stream:${key}`);
    for (const action of ["logs:CreateLogStream", "logs:PutLogEvents"]) {
      if (!allows(statements, { action, resource: stream })) fault(`${lambda.id} may not call ${action}`);
    }

    const [file, name] = lambda.Handler.split(".");
    const variables = Object.entries(lambda.Environment?.Variables ?? {});
    const worker = new Worker(new URL("runtime.mjs", import.meta.url), {
      workerData: {
        name,
        bundle: pathToFileURL(join(assembly.assets.get(lambda.Code.S3Key), `${file}.mjs`)).href,
      },
      env: {
        ...Object.fromEntries(variables.map(([variable, value]) => [variable, services.localAddress(value)])),
        AWS_REGION: REGION,
        AWS_ACCESS_KEY_ID: key,
        AWS_SECRET_ACCESS_KEY: "rehearsal",
        AWS_ENDPOINT_URL: services.url,
        AWS_CONFIG_FILE: key,
        AWS_SHARED_CREDENTIALS_FILE: key,
        AWS_EC2_METADATA_DISABLED: "true",
        AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
      },
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: lambda.MemorySize },
      stdout: true,
      stderr: true,
    });
    for (const input of [worker.stdout, worker.stderr]) {
      createInterface({ input }).on("line", (line) => {
        logs.push(line);
        meter.add("log bytes", line.length);
      });
    }
    const instance = { id: lambda.id, statements, worker, isBusy: false };
    this.instances.set(key, instance);
    return instance;
  }

  /** An instance that has crashed stays busy, so that the next call starts another. */
  async #run(instance, event) {
    const { fault } = this.#stage;
    instance.isBusy = true;
    instance.worker.postMessage(JSON.stringify(event));
    const [message] = await once(instance.worker, "message").catch((error) => {
      fault(`${instance.id} crashed: ${error.message}`);
      throw error;
    });
    instance.isBusy = false;
    if (message.thrown) throw new Error(message.thrown);
    return JSON.parse(message.response);
  }
}
