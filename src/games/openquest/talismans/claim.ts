import * as v from "valibot";
import {
  adjust,
  type Change,
  create,
  dataChoice,
  defineDicelessAction,
  itemsOf,
  set,
  toggleChoice,
  withoutControl,
} from "../../../engine";
import { asSorcerer, type Character, MP, mpOf, PERMANENT_MP } from "../characters";
import { newSpell } from "../compendia";
import { secretHindranceWarnings } from "../conditions/helpless";
import { HOUR } from "../durations";
import type { SpellKind } from "../spells/kinds";
import { localize } from "../strings";
import { TalismanContents } from "./contents";

/** Text, "Magic Item Creation": the breaker takes an item's spell or its permanent points. A critical also `drains` its charge. */
export const claim = defineDicelessAction({
  id: "openquest.claim",
  followUp: true,
  actor: asSorcerer,
  choices: {
    held: dataChoice(TalismanContents),
    drains: dataChoice(v.boolean()),
    learn: withoutControl(toggleChoice()),
  },

  async plan({ world, actor, choices: { held, drains, learn } }) {
    const { maxMp, healingRate } = actor.system;
    const permanent = learn ? 0 : held.recharge;
    const drained = drains ? held.value : 0;
    const hasSurplus = mpOf(actor) + drained > maxMp + permanent;
    const changes: Change[] = [
      adjust(actor, PERMANENT_MP, permanent),
      adjust(actor, MP, drained),
      set(actor, "system.fadesAt", hasSurplus ? Math.round(world.time + healingRate * HOUR) : 0),
    ];
    if (learn && !knowsSpell(actor, held)) {
      changes.unshift(
        create("Item", actor, world.newId(), await newSpell(world, held.kind, { element: held.element })),
      );
    }
    return { changes, warnings: secretHindranceWarnings(world, actor) };
  },

  prompt({ actor, choices: { held } }) {
    const strings = held.known ? "actions.claim.known" : "actions.claim.unknown";
    const takePoints = { label: localize(`${strings}.points`, { recharge: held.recharge }) };
    const learnSpell = {
      label: localize(`${strings}.spell`, { name: localize(`spells.${held.kind}`) }),
      choices: { learn: true },
    };
    return {
      text: localize("actions.claim.name"),
      answers: knowsSpell(actor, held) ? [takePoints] : [takePoints, learnSpell],
    };
  },

  cardContent: ({ choices: { held, learn } }) => ({
    title: localize(learn ? "actions.claim.spell" : "actions.claim.points", { name: localize(`spells.${held.kind}`) }),
  }),
});

/** Text, "Spell List and Casting Magic": Shape Element is learned once for each element. */
function knowsSpell(actor: Character, { kind, element }: { kind: SpellKind; element: string }): boolean {
  const spells = itemsOf(actor, "openquestSpell");
  return spells.some(({ system }) => system.kind === kind && (kind !== "shape" || system.element === element));
}
