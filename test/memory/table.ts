import * as engine from "../../src/engine/index.ts";
import { COLLECTIONS, WORLD_DOCUMENTS } from "../host/common/hierarchy.ts";
import { Seat } from "./seat.ts";
import { MemoryWorld } from "./world.ts";

const USERS = { Gamemaster: 4, Player1: 1, Player2: 1 };

/** A GM and two players at one world in memory. Orders go to the applier as they would over the socket. */
export class Table {
  readonly world: MemoryWorld;
  readonly #seats = new Map<string, Seat>();
  readonly #appliers = new Map<Seat, engine.Applier>();
  #ticks: (() => Promise<void>)[] = [];
  #isTicking = false;

  /** `saved` is a world as the test host saves it. */
  constructor({ seed, saved }: { seed?: number; saved?: any } = {}) {
    this.world = new MemoryWorld(seed);
    if (saved) this.#restore(saved.collections);
    else this.#furnish();
    for (const name of Object.keys(USERS)) this.seat(name).user.active = true;
    this.world.author = this.gm.user.id;
    this.world.onTick = (joined: any, ended: any) => {
      if (!this.world.hasActiveGm) return;
      if (ended) this.#ticks.push(() => engine.keepRoundsFought(this.world, ended));
      this.#ticks.push(() =>
        joined ? engine.startCountingRounds(this.world, joined) : engine.fireExpiredTimers(this.gm),
      );
    };
  }

  #furnish(): void {
    const users = Object.entries(USERS).map(([name, role]) => ({ _id: name.padEnd(16, "0"), name, role }));
    this.world.restore("User", users);
    this.world.restore("Scene", [{ name: "Scene", active: true }]);
  }

  #restore(collections: any): void {
    for (const name of WORLD_DOCUMENTS)
      if (name !== "Setting") this.world.restore(name, collections[COLLECTIONS[name]] ?? []);
    for (const { key, value } of collections.settings) {
      if (key === "core.time") this.world.time = JSON.parse(value);
      else if (key === "sorceries.schemaVersion") this.world.format = JSON.parse(value);
      else this.world.settings.set(key.replace("sorceries.", ""), JSON.parse(value));
    }
  }

  seat(name: string): Seat {
    const user = this.world.all("User").find((each) => each.name === name);
    return this.#seats.get(name) ?? this.#seats.set(name, new Seat(this, user)).get(name)!;
  }

  get gm(): Seat {
    return this.seat("Gamemaster");
  }

  get p1(): Seat {
    return this.seat("Player1");
  }

  get p2(): Seat {
    return this.seat("Player2");
  }

  /** With no GM online, the sender's own tab applies it. */
  async deliver(order: engine.Order, sender: Seat): Promise<engine.Receipt> {
    const seat = this.world.hasActiveGm ? this.gm : sender;
    Object.assign(this.world, { author: seat.user.id, cup: seat.cup });
    try {
      return await this.#applierOf(seat).enqueue({ id: this.world.newId(), order }, sender.user);
    } catch (error) {
      if (!(error instanceof engine.Refusal)) throw error;
      return { refusal: error.message, phrase: error.phrase };
    }
  }

  #applierOf(seat: Seat): engine.Applier {
    const tab = {
      world: this.world,
      user: seat.user,
      get screen() {
        return seat.screen;
      },
      checkStillApplier() {},
      async waitUntil() {},
      async migrateWorld() {},
      doChore: () => Promise.reject(new Error("Chores need Foundry's compendia and folders.")),
    };
    return this.#appliers.get(seat) ?? this.#appliers.set(seat, new engine.Applier(tab)).get(seat)!;
  }

  /** Lets the clock catch up. */
  async settle(): Promise<void> {
    if (this.#isTicking) return;
    this.#isTicking = true;
    try {
      for (let tick = this.#ticks.shift(); tick; tick = this.#ticks.shift()) await tick();
    } finally {
      this.#isTicking = false;
    }
  }

  async advanceTime(seconds: number): Promise<void> {
    await this.world.advanceTime(seconds);
    await this.settle();
  }
}
