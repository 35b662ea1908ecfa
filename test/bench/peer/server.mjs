// boardgame.io's server, as a child process. It stores its games in the folder that it is given, or else in memory.
// It sends its address to its parent, and then answers every message with its counters.
import { createRequire } from "node:module";
import { GAME } from "./game.mjs";

const require = createRequire(import.meta.url);
const { FlatFile, Server } = require("boardgame.io/server");

process.on("disconnect", () => process.exit(0));
delete process.env.FLATFILE_DIR;

// FlatFile needs node-persist. That is held at 3.1.0, since 3.1.3 queues writes for a second and stalls the moves.
const [dir] = process.argv.slice(2);
const server = Server({ games: [GAME], origins: [], db: dir ? new FlatFile({ dir }) : undefined });
// `port` is passed on to `listen`, so it can also name the interface.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });

const sockets = [];
appServer.on("connection", (socket) => sockets.push(socket));
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  const bytesSent = sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0);
  process.send({ bytesSent, cpuMs: (user + system) / 1000 });
});
process.send(appServer.address());
