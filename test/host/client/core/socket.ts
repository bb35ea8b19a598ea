import { guess } from "../../common/guesses";
import type { Data } from "../../common/objects";
import { randomID } from "../../common/utils";
import { CONFIG } from "./config";
import { connection } from "./connection";
import { guarded } from "./hooks";
import { game } from "./state";

type Listener = (payload: unknown, senderId: string) => unknown;

export class GameSocket {
  readonly #listeners = new Map<string, Listener[]>();

  constructor() {
    connection.on("emit", ({ channel, payload, userId }) => {
      for (const listener of this.#listeners.get(channel) ?? []) guarded(channel, () => listener(payload, userId));
    });
  }

  get connected(): boolean {
    return connection.connected;
  }

  on(channel: string, listener: Listener): this {
    this.#listeners.set(channel, [...(this.#listeners.get(channel) ?? []), listener]);
    return this;
  }

  off(channel: string, listener?: Listener): this {
    this.#listeners.set(
      channel,
      (this.#listeners.get(channel) ?? []).filter((other) => listener && other !== listener),
    );
    return this;
  }

  /** Reaches every other tab, this user's included. The callback says only that the server has it. */
  emit(channel: string, payload?: unknown, acknowledge?: unknown): this {
    connection.request({ type: "emit", channel, payload }).then(
      () => typeof acknowledge === "function" && (acknowledge as () => void)(),
      (error: Error) => console.error(`Mistake: ${error.message}`),
    );
    return this;
  }
}

const openQueries = new Map<string, (answer: { result?: unknown; error?: string }) => void>();

/** The first answer counts. */
export function sendQuery(userId: string, name: string, data: unknown, timeout?: number): Promise<unknown> {
  const queryId = randomID();
  return new Promise((resolve, reject) => {
    openQueries.set(queryId, ({ result, error }) => (error ? reject(new Error(error)) : resolve(result)));
    if (timeout) setTimeout(() => reject(new Error("operation has timed out")), timeout);
    connection.request({ type: "query", userId, queryId, name, data, timeout }).catch(reject);
  }).finally(() => openQueries.delete(queryId));
}

export function answerQueries(): void {
  connection.on("answer", (answer) => openQueries.get(answer.queryId)?.(answer));
  connection.on("query", ({ userId, queryId, name, data, timeout }) => {
    const answer = (outcome: Data): Promise<void> =>
      connection.request({ type: "answer", userId, queryId, ...outcome });
    const sender = !guess("queryIsAnonymous") && { user: game.users.get(userId) };
    void new Promise((resolve) => resolve(CONFIG.queries[name]!(data, { timeout, ...sender }))).then(
      (result) => answer({ result }),
      (error: Error) => answer({ error: error.message }),
    );
  });
}
