import { awsServices } from "../aws/services.ts";
import { socketHandler, type SocketHandler } from "../handlers/socket.ts";

export const handler: SocketHandler = socketHandler(awsServices(process.env));
