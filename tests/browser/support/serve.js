// Serves the release build from a sub-path.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const prefix = "/some/where";
const files = sirv(fileURLToPath(new URL("../../../dist", import.meta.url)), { dev: true });

createServer((request, response) => {
  if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
  request.url = request.url.slice(prefix.length);
  files(request, response);
}).listen(Number(process.argv[2]), "localhost");
