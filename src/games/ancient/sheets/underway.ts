import { type ActorDoc, itemsOf } from "../../../engine";
import { world } from "../../../foundry";
import { asCharacter } from "../characters";
import { scoreResult } from "../pools/throwing";
import { spellsOf } from "../spells/spells";
import { runText } from "../spells/time";
import { localize } from "../strings";
import { workingTags } from "./working-views";

/** For the GM's panel: every spell, and the Workings that have been begun. */
export function underway(document: ActorDoc): string[] {
  const actor = asCharacter(document);
  const spells = spellsOf(world, actor).map((spell) => {
    const { state, successes } = spell.system;
    const isTimed = state === "running" || state === "bottled";
    return [spell.name, localize(`states.${state}`), isTimed ? runText(world, spell) : scoreResult(successes).text];
  });
  const begun = itemsOf(actor, "ancientWorking").filter(({ system }) => system.state === "open" && system.used > 0);
  const workings = begun.map((working) => [working.name, ...workingTags(working)]);
  return [...spells, ...workings].map((parts) => parts.join(" · "));
}
