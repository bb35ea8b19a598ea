import type { Action, Broadcast, Request, Write } from "../../common/protocol";
import { guarded } from "./hooks";
import { ui } from "./state";

type Listener<T extends Broadcast["type"]> = (message: Extract<Broadcast, { type: T }>) => void;

/** Runs jobs in order, each no sooner than its own delay allows. */
class Lane {
  #tail: Promise<void> = Promise.resolve();
  #length = 0;

  add(delay: number, job: () => void): void {
    if (!delay && !this.#length) return job();
    const due = performance.now() + delay;
    this.#length++;
    this.#tail = this.#tail.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
      this.#length--;
      guarded("the socket", job);
    });
  }
}

/** This tab's socket, with the faults that tests can give it. */
class Connection {
  readonly writes: { documentName: string; action: Action; ids: string[] }[] = [];
  readonly #listeners = new Map<string, (message: Broadcast) => void>();
  readonly #replies = new Map<number, (reply: Extract<Broadcast, { type: "reply" }>) => void>();
  readonly #outgoing = new Lane();
  readonly #incoming = new Lane();
  #socket: WebSocket | undefined;
  /** Messages that came while the page was starting. */
  #held: Broadcast[] | undefined = [];
  #nextId = 1;
  #delay = (): number => 0;
  #writesLeft = Infinity;
  #cut = false;

  get connected(): boolean {
    return !this.#cut && this.#socket?.readyState === WebSocket.OPEN;
  }

  open(): void {
    const [min, max] = new URLSearchParams(location.search).get("latency")?.split("-").map(Number) ?? [];
    if (min !== undefined) this.setLatency(min, max ?? min);
    this.#socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
    this.#socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      this.#incoming.add(this.#delay(), () => this.#receive(JSON.parse(data) as Broadcast));
    });
    this.#socket.addEventListener("close", () => {
      ui.notifications.warn("The connection to the server is lost. Reload the page.", {
        permanent: true,
        console: false,
      });
    });
  }

  on<T extends Broadcast["type"]>(type: T, listener: Listener<T>): void {
    this.#listeners.set(type, listener as (message: Broadcast) => void);
  }

  /** Starts to deliver other tabs' messages, once there is a world to apply them to. */
  release(): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const message of held) guarded("the socket", () => this.#receive(message));
  }

  /** `accept` runs as the reply arrives, before any later message. Without a connection, this never settles. */
  request<T = void>(request: Request, accept = (result: unknown): T => result as T): Promise<T> {
    const requestId = this.#nextId++;
    const json = JSON.stringify({ ...request, requestId });
    return new Promise((resolve, reject) => {
      this.#replies.set(requestId, ({ result, error }) => (error ? reject(new Error(error)) : resolve(accept(result))));
      this.#outgoing.add(this.#delay(), () => {
        if (!this.connected) return;
        this.#socket!.send(json);
        if (request.type === "write") this.#noteWrite(request.write);
      });
    });
  }

  setLatency(minMs: number, maxMs: number, seed = 1): void {
    let state = seed >>> 0;
    this.#delay = () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return minMs + (state / 2 ** 32) * (maxMs - minMs);
    };
  }

  disconnectAfterWrites(count: number): void {
    this.#writesLeft = count;
    if (count > 0) return;
    this.#cut = true;
    this.#socket?.close();
  }

  #noteWrite({ documentName, action, entries }: Write): void {
    this.writes.push({ documentName, action, ids: entries.map(({ _id }) => _id) });
    this.disconnectAfterWrites(this.#writesLeft - 1);
  }

  #receive(message: Broadcast): void {
    if (this.#cut) return;
    if (message.type === "reply") {
      this.#replies.get(message.requestId)?.(message);
      this.#replies.delete(message.requestId);
    } else if (this.#held && message.type !== "welcome") this.#held.push(message);
    else this.#listeners.get(message.type)?.(message);
  }
}

export const connection = new Connection();
