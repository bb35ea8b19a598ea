import type { WebSocket } from "ws";
import { guess } from "../common/guesses";
import type { Source } from "../common/hierarchy";
import { text } from "../common/objects";
import type { Broadcast, Request } from "../common/protocol";
import { summarize, type World } from "./world";

interface Tab {
  socket: WebSocket;
  user: Source;
}

/** The connected tabs. Requests are handled one at a time, so every tab sees writes in the same order. */
export class Table {
  readonly #tabs = new Set<Tab>();

  constructor(
    private readonly world: World,
    private readonly worldId: string,
    private readonly onChange: () => void,
  ) {}

  join(socket: WebSocket, user: Source): void {
    const tab = { socket, user };
    const { generation, opposite, system, data, packs } = this.world;
    if (!this.#isActive(user._id)) this.#send({ type: "presence", userId: user._id, active: true }, () => true);
    this.#tabs.add(tab);
    const welcome = {
      generation,
      opposite,
      worldId: this.worldId,
      userId: user._id,
      activeUsers: [...this.#tabs].map((other) => other.user._id),
      manifest: system.manifest,
      model: system.model,
      problems: system.problems,
      collections: data.collections,
      packs: packs.map(summarize),
    };
    this.#send({ type: "welcome", welcome }, (other) => other === tab);
    socket.on("message", (message) => this.#receive(tab, text(message)));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.#tabs.delete(tab);
      if (!this.#isActive(user._id)) this.#send({ type: "presence", userId: user._id, active: false }, () => true);
    });
  }

  announce(message: Broadcast): void {
    this.#send(message, () => true);
  }

  #isActive(userId: string): boolean {
    return [...this.#tabs].some(({ user }) => user._id === userId);
  }

  #send(message: Broadcast, to: (tab: Tab) => boolean): void {
    const json = JSON.stringify(message);
    for (const tab of this.#tabs) if (to(tab)) tab.socket.send(json);
  }

  #receive(tab: Tab, json: string): void {
    let requestId = 0;
    try {
      const request = JSON.parse(json) as Request & { requestId: number };
      requestId = request.requestId;
      this.#send({ type: "reply", requestId, result: this.#handle(tab, request) }, (other) => other === tab);
    } catch (error) {
      this.#send({ type: "reply", requestId, error: (error as Error).message }, (other) => other === tab);
    }
  }

  #handle(tab: Tab, request: Request): unknown {
    const others = (other: Tab): boolean => other !== tab;
    const userId = tab.user._id;
    switch (request.type) {
      case "write": {
        const written = this.world.write(tab.user, request.write);
        this.onChange();
        this.#send({ type: "written", written }, others);
        return written;
      }
      case "readPack":
        return this.world.pack(request.pack).documents.filter(({ _id }) => request.ids?.includes(_id) ?? true);
      case "createPack":
        this.#send(
          { type: "packCreated", pack: summarize(this.world.createPack(tab.user, request.metadata)) },
          () => true,
        );
        return this.onChange();
      case "deletePack":
        this.world.deletePack(tab.user, request.pack);
        this.#send({ type: "packDeleted", pack: request.pack }, () => true);
        return this.onChange();
      case "emit": {
        const { id, socket } = this.world.system.manifest;
        if (socket && request.channel === `system.${id}`) return this.#send({ ...request, userId }, others);
        throw new Error(`Nobody hears "${request.channel}". Use "system.${id}", with "socket": true in the manifest.`);
      }
      case "targets":
        return this.#send({ ...request, userId }, (other) => other.user._id !== userId);
      case "query": {
        const tabs = [...this.#tabs].filter(({ user }) => user._id === request.userId);
        const asked = guess("everyTabIsQueried", this.world.opposite) ? tabs : tabs.slice(0, 1);
        return this.#send({ ...request, userId }, (other) => asked.includes(other));
      }
      case "answer":
        return this.#send({ ...request, userId }, (other) => other.user._id === request.userId);
    }
  }
}
