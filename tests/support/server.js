import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".wav": "audio/wav",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/**
 * A plain static server on loopback, on a free port unless one is given.
 * `requests` lists the paths asked for. While `intercept(file, response)` is set and returns true,
 * it answers in the server's place.
 */
export async function startServer({ folder = "dist", path = "/", port = 0 } = {}) {
  const site = { url: "", folder, requests: [], intercept: undefined, close };
  const server = createServer(async (request, response) => {
    try {
      const asked = normalize(decodeURIComponent(new URL(request.url, site.url).pathname));
      site.requests.push(asked);
      if (!asked.startsWith(path)) throw new Error("outside the site");
      const file = asked.slice(path.length).replace(/(^|\/)$/, "$1index.html");
      if (site.intercept?.(file, response)) return;
      const body = await readFile(join(folder, file));
      const type = TYPES[extname(file)] ?? "text/plain; charset=utf-8";
      response.writeHead(200, { "content-type": type, "content-length": body.length }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });

  function close() {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    return closed;
  }

  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${path}`;
  return site;
}
