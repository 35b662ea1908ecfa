import { httpHandler, type HttpHandler } from "../http/handler.ts";
import { connect } from "../services.ts";

export const handler: HttpHandler = httpHandler(connect(process.env));
