import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { WebSocketServer } from "ws";
import type { Guess } from "../common/guesses";
import type { Source } from "../common/hierarchy";
import type { Generation } from "../common/runtime";
import { clientBundle, HOST_DIR } from "./bundle";
import { content, fileWithin, type Content } from "./files";
import { watchSystem } from "./hot-reload";
import { gamePage, joinPage, standInIcon } from "./pages";
import { Store } from "./store";
import { loadSystem } from "./system";
import { Table } from "./table";
import { World } from "./world";

export interface HostOptions {
  /** The folder of a built system. */
  system: string;
  /** The folder that keeps the world. */
  data: string;
  generation: Generation;
  /** The guesses about Foundry to make the other way. */
  opposite?: readonly Guess[];
  /** 0 takes any free port. */
  port: number;
  worldId?: string;
  /** Sends changed styles, templates and languages to open pages. */
  hotReload?: boolean;
}

export interface Host {
  /** Such as `http://127.0.0.1:30000`, with no final slash. */
  url: string;
  close: () => Promise<void>;
}

function packageFolder(name: string): string {
  return dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
}

export async function startHost(options: HostOptions): Promise<Host> {
  const [system, client] = await Promise.all([loadSystem(options.system, options.generation), clientBundle()]);
  const store = await Store.open(options.data, system.manifest.id);
  const world = new World(store.data, system, options.generation, options.opposite);
  const table = new Table(world, options.worldId ?? "preview", () => store.changed());
  const folders = {
    [`/systems/${system.manifest.id}/`]: options.system,
    "/fontawesome/": packageFolder("@fortawesome/fontawesome-free"),
    "/jquery/": join(packageFolder("jquery"), "dist"),
    "/host/": join(HOST_DIR, "public"),
    "/templates/": join(HOST_DIR, "public", "templates"),
  };

  const userIn = ({ searchParams }: URL): Source | undefined =>
    world.users.find(({ _id, name }) => name === searchParams.get("user") || _id === searchParams.get("userid"));

  async function find(address: URL): Promise<Content | undefined> {
    const path = decodeURIComponent(address.pathname);
    if (path === "/game" && userIn(address)) return content(".html", gamePage(system.manifest, world.opposite));
    if (["/", "/join", "/game"].includes(path)) return content(".html", joinPage(system.manifest, world.users));
    if (path === "/client.js") return content(".js", client);
    if (/^\/(icons\/|ui\/|favicon\.ico$)/.test(path)) return content(".svg", standInIcon(path));
    const folder = Object.entries(folders).find(([prefix]) => path.startsWith(prefix));
    return folder && fileWithin(folder[1], path.slice(folder[0].length));
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const address = localAddress(request);
    const found = address && (await find(address).catch(() => undefined));
    if (found) response.writeHead(200, { "content-type": found.type, "cache-control": "no-cache" }).end(found.body);
    else response.writeHead(address ? 404 : 403).end();
  }

  const server = createServer((request, response) => void respond(request, response));
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    const address = localAddress(request);
    const user = address && request.headers.origin === address.origin && userIn(address);
    if (user) sockets.handleUpgrade(request, stream, head, (socket) => table.join(socket, user));
    else stream.on("error", () => stream.destroy()).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(options.port, "127.0.0.1"), "listening");
  const stopWatching =
    options.hotReload &&
    watchSystem(options.system, system.manifest, (file) => table.announce({ type: "fileChanged", file }));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      if (stopWatching) stopWatching();
      for (const socket of sockets.clients) socket.removeAllListeners("message").terminate();
      store.flush();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

/** The address asked for, unless another site has pointed its own name at this machine. */
function localAddress({ headers, url = "/" }: IncomingMessage): URL | undefined {
  const address = `http://${headers.host}${url}`;
  const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "") && url.startsWith("/");
  return isLocal && URL.canParse(address) ? new URL(address) : undefined;
}
