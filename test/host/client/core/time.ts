import type { Data } from "../../common/objects";
import { Hooks } from "./hooks";
import { game } from "./state";

export class GameTime {
  constructor() {
    let known: number;
    const onChange = (time: unknown, options?: Data, userId?: string): void => {
      const delta = Number(time) - known;
      known = Number(time);
      Hooks.callAll("updateWorldTime", time, delta, options, userId);
    };
    game.settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
    known = this.worldTime;
  }

  get worldTime(): number {
    return game.settings.get("core", "time") as number;
  }

  get serverTime(): number {
    return Date.now();
  }

  advance(seconds: number): Promise<number> {
    return this.set(this.worldTime + seconds);
  }

  async set(time: number): Promise<number> {
    return (await game.settings.set("core", "time", time)) as number;
  }
}
