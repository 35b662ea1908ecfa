// Stands in for Lambda's runtime, in a worker of its own: loads a bundle and hands it one event at a time.
import { parentPort, workerData } from "node:worker_threads";
import "./only-fake-aws.mjs";

const { [workerData.name]: handler } = await import(workerData.bundle);
parentPort.on("message", async (event) => {
  try {
    parentPort.postMessage({ response: JSON.stringify(await handler(JSON.parse(event))) });
  } catch (error) {
    parentPort.postMessage({ thrown: String(error) });
  }
});
