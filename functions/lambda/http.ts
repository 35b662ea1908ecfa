import { awsServices } from "../aws/services.ts";
import { httpHandler, type HttpHandler } from "../handlers/http.ts";

export const handler: HttpHandler = httpHandler(awsServices(process.env));
