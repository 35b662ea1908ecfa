import { awsServices } from "../aws/services.ts";
import { sqsQueue } from "../aws/sqs-queue.ts";
import { workerHandler, type WorkerHandler } from "../handlers/worker.ts";

export const handler: WorkerHandler = workerHandler(awsServices(process.env), sqsQueue(process.env));
