import { defineDeath } from "../../../engine";
import { asCharacter } from "../characters";
import { endSpells, spellsOf } from "../spells/spells";
import { isDying } from "./wounds";

export const die = defineDeath({
  id: "ancient.die",
  actor: asCharacter,
  isDying: (_world, actor) => isDying(actor),
  /** Text, "Glossary": death ends the indefinite spells. Those that were never released go too. */
  aftermath(world, actor) {
    const lost = spellsOf(world, actor).filter(
      ({ system }) => !system.permanent && (system.committed > 0 || system.minutes === 0),
    );
    return endSpells(world, actor, lost);
  },
});
