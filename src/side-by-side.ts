import { createServer, type RequestListener, type Server, type ServerOptions } from "node:http";

/** A turn of the event loop with nothing to read takes microseconds. */
const GATHERING_TURNS = 3;
/** The first reply waits for the whole group, so a crowd goes in several. */
const MOST_TOGETHER = 16;

/**
 * A server that starts together the requests that a few turns of the event loop have read. They then take each
 * step side by side, while its code and data are still in the processor's caches, which makes each one cheaper.
 */
export function createSideBySideServer(options: ServerOptions, listener: RequestListener): Server {
  const waiting: (() => void)[] = [];
  function startAfter(turns: number) {
    if (turns === 0) for (const start of waiting.splice(0, MOST_TOGETHER)) start();
    if (waiting.length > 0) setImmediate(startAfter, Math.max(0, turns - 1));
  }
  function inTurn(start: () => void) {
    if (waiting.push(start) === 1) startAfter(GATHERING_TURNS);
  }

  const server = createServer(options, (request, response) => inTurn(() => listener(request, response)));
  // Node would hang up at once on a client that has closed its own side. Its last request gets its turn first.
  server.on("connection", (socket) =>
    socket.once("end", () => inTurn(() => setImmediate(() => socket.end()))),
  );
  return Object.assign(server, { httpAllowHalfOpen: true });
}
