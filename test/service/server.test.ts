import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "../../src/server.ts";
import { mockModelServer } from "../support/model-server.ts";
import { testService } from "../support/service.ts";

const POST = "POST /nudge HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n";
const IMPATIENT = { headersTimeout: 500, requestTimeout: 1000, connectionsCheckingInterval: 50 };

async function connected(limits, env = {}) {
  const { parts, logs } = testService({ env: { PORT: "0", ...env } });
  const server = await startServer(parts, limits);
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  await once(socket, "connect");
  return { ...server, socket, logs };
}

/** Sends a request's head and waits until the server has begun on it. */
async function beginPost(socket) {
  socket.write(`${POST}Expect: 100-continue\r\nContent-Length: 16\r\n\r\n`);
  await once(socket, "data");
}

test.each([
  ["not HTTP", "hello\r\n\r\n", 400],
  ["no Host", "GET / HTTP/1.1\r\n\r\n", 400],
  ["a space in the URL", "GET /plan?place=New York HTTP/1.1\r\nHost: a\r\n\r\n", 400],
  ["a long URL", `GET /${"a".repeat(17_000)} HTTP/1.1\r\nHost: a\r\n\r\n`, 431],
  ["a large declared body", `${POST}Content-Length: 65537\r\n\r\n`, 413],
  [
    "a large chunked body",
    `${POST}Transfer-Encoding: chunked\r\n\r\n10001\r\n${" ".repeat(65_537)}\r\n`,
    413,
  ],
  ["a body on GET", "GET /crops HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n{}", 422],
  ["slow headers", "GET / HTTP/1.1\r\n", 408],
  ["a slow body", `${POST}Content-Length: 16\r\n\r\n{`, 408],
])("%s is refused as problem+json", async (_kind, request, status) => {
  const { socket, stop, logs } = await connected(status === 408 ? IMPATIENT : {});
  onTestFinished(stop);
  let reply = "";
  socket.on("data", (chunk) => {
    reply += chunk;
  });
  socket.write(request);
  await vi.waitFor(() => expect(reply).toContain(`{"status":${status}`), 20_000);
  socket.destroy();
  expect(reply).toMatch(new RegExp(`^HTTP/1.1 ${status}.*application/problem\\+json`, "s"));
  expect(logs.join()).not.toContain("request failed");
});

test("stopping lets a running request finish", async () => {
  const { socket, stop } = await connected();
  await beginPost(socket);
  const stopped = stop();
  socket.write('{"mood":"tired"}');
  expect(await text(socket)).toMatch(/^HTTP\/1.1 200/);
  await stopped;
});

test("stopping cuts a request that outlasts the grace", async () => {
  const { socket, stop } = await connected({ graceMs: 100 });
  await beginPost(socket);
  await stop();
  expect(await text(socket)).toBe("");
});

const HEALTH = "GET /health HTTP/1.1\r\nHost: a\r\n\r\n";

test.each([
  ["a query", HEALTH, 1],
  ["a body", `${POST}Content-Length: 33\r\n\r\n{"mood":"tired","useModel":false}`, 1],
  ["forty requests in a row", HEALTH.repeat(40), 40],
])("a client that sends %s and closes its own side is answered", async (_kind, requests, count) => {
  const { socket, stop } = await connected();
  onTestFinished(stop);
  socket.end(requests);
  expect((await text(socket)).match(/HTTP\/1.1 \d+/g)).toEqual(Array(count).fill("HTTP/1.1 200"));
});

test("each of a crowd of callers gets its own answer", async () => {
  const { url, socket, stop } = await connected();
  socket.destroy();
  onTestFinished(stop);
  const heights = Array.from({ length: 50 }, (_, index) => 10 * index);
  const replies = heights.map(async (height) =>
    (await fetch(`${url}/plan?zip=60601&crops=kale&elevationM=${height}`)).json(),
  );
  expect((await Promise.all(replies)).map(({ place }) => place.elevationM)).toEqual(heights);
});

test("a caller who hangs up stops the model", async () => {
  const model = await mockModelServer();
  onTestFinished(model.close);
  const { socket, stop } = await connected({}, { OLLAMA_HOST: model.url });
  onTestFinished(stop);
  socket.write(`${POST}Content-Length: 16\r\n\r\n{"mood":"tired"}`);
  await vi.waitFor(() => expect(model.open).toBe(1), 5000);
  socket.destroy();
  await vi.waitFor(() => expect(model.open).toBe(0), 5000);
});
