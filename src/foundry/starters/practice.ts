// A GM's tour ends by casting a spell, which must not spend anything of a character that a player may take.
import * as v from "valibot";
import { type ActorDoc, type Change, localize, OWNERSHIP, playableTypes, storedValue } from "../../engine";
import type { FoundryGame } from "../games/games";
import { world } from "../world/world";
import { createInFolder, entriesIn, sourceOf } from "./world-copies";

const Source = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ name: v.string(), prototypeToken: v.looseObject({}), flags: v.looseObject({}) }),
);

export function practiceCharacter(owner: FoundryGame): ActorDoc | undefined {
  const isPractice = (actor: ActorDoc): boolean =>
    storedValue(actor, "flags.sorceries.practice") === true && !actor.hasPlayerOwner;
  return world.all("Actor").find((actor) => actor.type === playableTypes(owner)[0] && isPractice(actor));
}

/** Copies a game's first ready character for the GMs, with any companion whose data names it. */
export async function practiceCopies(owner: FoundryGame): Promise<Change[]> {
  const entries = entriesIn(owner.readyPack);
  const first = entries.find(({ type }) => type === playableTypes(owner)[0]);
  if (!first || practiceCharacter(owner)) return [];
  const id = foundry.utils.randomID();
  const texts = await Promise.all(entries.map(async ({ uuid }) => JSON.stringify(await sourceOf(uuid))));
  const sources = texts
    .filter((json) => json.includes(first._id))
    .map((json) => {
      const { _stats, ...source } = v.parse(Source, json.replaceAll(first._id, id));
      const name = localize("welcome.practice", { name: source.name });
      return {
        ...source,
        _id: source._id === id ? id : foundry.utils.randomID(),
        name,
        prototypeToken: { ...source.prototypeToken, name },
        ownership: { default: OWNERSHIP.NONE },
        flags: { ...source.flags, sorceries: { practice: true } },
      };
    });
  return createInFolder(owner, "Actor", sources);
}
