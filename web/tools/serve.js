// Serves a folder on loopback: `node serve.js FOLDER PORT`.

import http from "node:http";

import { answer } from "./static-files.js";

const [folder, port] = process.argv.slice(2);

const server = http.createServer((request, response) => {
  const takesBrotli = /\bbr\b/.test(String(request.headers["accept-encoding"]));
  const { status, headers, body } = answer(folder, (request.url ?? "/").split("?")[0], takesBrotli);
  response.writeHead(status, headers).end(body);
});
server.on("listening", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Play at http://127.0.0.1:${address.port}/`);
});
// Any free port will do when that one is taken.
server.once("error", () => server.listen(0, "127.0.0.1"));
server.listen(Number(port), "127.0.0.1");
