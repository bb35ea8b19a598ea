// Answers share a write for as long as none of them reads what an earlier one is about to change.
import type { Planned } from "../cards/record";
import type { WritableWorld } from "../world/world";

/** Thrown at whoever asks for a document that a plan has yet to change. */
export class StaleRead extends Error {}

/** An object as it is, but for some of its members. */
export function overriding<Target extends object>(original: Target, members: Partial<Target>): Target {
  return new Proxy(original, {
    get(target, key): unknown {
      const value: unknown = Reflect.get(key in members ? members : target, key);
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
}

/** The token or the world's document that holds this one, and that is as good as changed with it. */
export function holderOf(uuid: string): string {
  return /^Scene\.\w+\.Token\.\w+|^\w+\.\w+/.exec(uuid)?.[0] ?? uuid;
}

/** The world, which refuses to look up whatever this plan would change, by itself or among all of its kind. */
export function guardedFrom(world: WritableWorld, plan: readonly Planned[]): WritableWorld {
  const changed = plan.flatMap(({ entry }) => ("into" in entry ? [entry.doc, entry.into] : entry.doc));
  const holders = new Set(changed.map(holderOf));
  // Scenes are listed only to learn what a token is called, and whoever wants the tokens' actors lists the actors too.
  const kinds = new Set([...holders].map((uuid) => (uuid.includes(".Token.") ? "Actor" : uuid.split(".")[0])));
  const checked = (uuid = ""): string => {
    // An unlinked token's actor also changes with the one that it is a copy of.
    const original = /Actor\.\w+/.exec(uuid)?.[0] ?? "";
    if (holders.has(holderOf(uuid)) || holders.has(original)) throw new StaleRead();
    return uuid;
  };
  return overriding(world, {
    find: (uuid) => world.find(checked(uuid)),
    load: (uuid) => world.load(checked(uuid)),
    all(documentName) {
      if (kinds.has(documentName)) throw new StaleRead();
      return world.all(documentName);
    },
  });
}
