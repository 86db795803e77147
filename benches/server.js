// Serves the checkout with brotli, as a good static host does.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml", ".png": "image/png", ".webmanifest": "application/manifest+json" };

export async function serve() {
  const packed = new Map();
  /** The sizes of what was sent since this list was last emptied. */
  const sent = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    if (!TYPES[extname(path)]) return response.writeHead(404).end();
    if (!packed.has(path)) {
      const bytes = readFileSync(new URL(`..${path}`, import.meta.url));
      packed.set(path, { body: brotliCompressSync(bytes), gzip: gzipSync(bytes, { level: 9 }).length });
    }
    const { body, gzip } = packed.get(path);
    sent.push({ path, brotli: body.length, gzip });
    response.writeHead(200, { "content-type": TYPES[extname(path)], "content-encoding": "br" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "localhost", resolve));
  return { origin: `http://localhost:${server.address().port}`, sent, close: () => server.close() };
}
