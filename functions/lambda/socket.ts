import { connect } from "../services.ts";
import { socketHandler, type SocketHandler } from "../socket/handler.ts";

export const handler: SocketHandler = socketHandler(connect(process.env));
