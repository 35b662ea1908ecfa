// What the page's one socket to the lobby hears, for the parts of the page that do not own it.
import type { ServerMessage } from "../../engine/protocol/socket.ts";
import type { Result } from "../../engine/result.ts";
import { club } from "./club.ts";
import { getWithOwnToken } from "./session.ts";
import { site } from "./site.ts";
import { Subscribers } from "./subscribers.ts";

export const lobbyFeed = {
  /** The lobby has too many visitors for each to get every push. */
  isCrowded: false,
  /** Notified with every push. */
  messages: new Subscribers<ServerMessage>(),
  /** Notified when pushes may have been missed: on a new socket, and again and again in a crowd or without a socket. */
  missed: new Subscribers(),
};

/** Fetches a list that is the same for everyone. In a crowd it sends no token unless it must, so an edge cache answers. */
export const getPublicList = <Answer>(path: string): Promise<Result<Answer>> =>
  lobbyFeed.isCrowded && !club().needsJoinCode ? site.get(path) : getWithOwnToken(path);
