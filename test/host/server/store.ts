import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROLES } from "../common/constants";
import { COLLECTIONS, WORLD_DOCUMENTS, type Source } from "../common/hierarchy";
import { readJson, type Pack } from "./system";

export interface WorldData {
  system: string;
  collections: Record<string, Source[]>;
  /** World compendia, and this world's copy of each system pack that was unlocked and edited. */
  packs: Record<string, Pack>;
}

const USERS = [
  ["Gamemaster", ROLES.GAMEMASTER, "#c2571a"],
  ["Assistant", ROLES.ASSISTANT, "#8a4fbf"],
  ["Player1", ROLES.PLAYER, "#2a7ab8"],
  ["Player2", ROLES.PLAYER, "#2e8b57"],
] as const;

export function freshWorld(system: string): WorldData {
  const fixedId = (name: string): string => name.padEnd(16, "0");
  const collections = {
    ...Object.fromEntries(WORLD_DOCUMENTS.map((name) => [COLLECTIONS[name], []])),
    users: USERS.map(([name, role, color]) => ({ _id: fixedId(name), name, role, color })),
    scenes: [{ _id: fixedId("Scene"), name: "Scene", active: true, tokens: [] }],
  };
  return { system, collections, packs: {} };
}

/**
 * Keeps a world in `world.json`, which is replaced whole so that it is never half written.
 * If that file is another system's, this one gets `world-<id>.json`.
 */
export class Store {
  #timer: NodeJS.Timeout | undefined;

  private constructor(
    private readonly file: string,
    readonly data: WorldData,
  ) {}

  static async open(dir: string, system: string): Promise<Store> {
    mkdirSync(dir, { recursive: true });
    const first = join(dir, "world.json");
    const isTaken = existsSync(first) && (await readJson<WorldData>(first)).system !== system;
    const file = isTaken ? join(dir, `world-${encodeURIComponent(system)}.json`) : first;
    const fresh = freshWorld(system);
    const saved = existsSync(file) ? await readJson<WorldData>(file) : fresh;
    const store = new Store(file, { ...saved, collections: { ...fresh.collections, ...saved.collections } });
    if (!existsSync(file)) store.#save();
    return store;
  }

  changed(): void {
    this.#timer ??= setTimeout(() => this.flush(), 500);
  }

  flush(): void {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#save();
  }

  #save(): void {
    writeFileSync(`${this.file}.tmp`, `${JSON.stringify(this.data, null, 2)}\n`);
    renameSync(`${this.file}.tmp`, this.file);
  }
}
