// A GM's tour ends by casting a spell, which must not spend anything of a character that a player may take.
import * as v from "valibot";
import type { Game } from "../game";
import { storedValue } from "../ledger/values";
import { t } from "../text";
import { createInFolder, entriesIn, sourceOf } from "./world-copies";

const Source = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ name: v.string(), prototypeToken: v.looseObject({}), flags: v.looseObject({}) }),
);

export function practiceCharacter({ playable }: Game): Actor.Implementation | undefined {
  return game.actors.find(
    (actor) =>
      actor.type === playable[0] && storedValue(actor, "flags.sorceries.practice") === true && !actor.hasPlayerOwner,
  );
}

/** Copies a game's first ready character for the GMs, with any companion whose data names it. */
export async function makePracticeCharacter(owner: Game): Promise<void> {
  const entries = entriesIn(owner.readyPack);
  const first = entries.find(({ type }) => type === owner.playable[0]);
  if (!first || practiceCharacter(owner)) return;
  const id = foundry.utils.randomID();
  const texts = await Promise.all(entries.map(async ({ uuid }) => JSON.stringify(await sourceOf(uuid))));
  const sources = texts
    .filter((json) => json.includes(first._id))
    .map((json) => {
      const { _stats, ...source } = v.parse(Source, json.replaceAll(first._id, id));
      const name = t("welcome.practice", { name: source.name });
      return {
        ...source,
        _id: source._id === id ? id : foundry.utils.randomID(),
        name,
        prototypeToken: { ...source.prototypeToken, name },
        ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
        flags: { ...source.flags, sorceries: { practice: true } },
      };
    });
  await createInFolder(owner, "Actor", sources);
}
