import * as v from "valibot";
import {
  adjust,
  type Change,
  create,
  dataChoice,
  defineDicelessAction,
  logGrowth,
  type NewSource,
  set,
  toggleChoice,
  withoutControl,
  type World,
} from "../../../engine";
import { asSorcerer, MP, mpOf, PERMANENT_MP } from "../characters";
import { newSpell } from "../compendia";
import { secretHindranceWarnings } from "../conditions/helpless";
import { HOUR } from "../durations";
import { knowsSpell } from "../spells/held";
import { localize } from "../strings";
import { SPELL_ICON, TalismanContents } from "./contents";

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
      set(actor, "system.fadesAt", hasSurplus ? Math.round(world.time + Math.max(1, healingRate) * HOUR) : 0),
    ];
    if (learn && !knowsSpell(actor, held)) {
      changes.unshift(create("Item", actor, world.newId(), await spellFrom(world, held)));
    }
    const gain = learn
      ? localize("growth.learned", { name: nameOf(held) })
      : permanent > 0 && localize("growth.permanent", { count: permanent });
    if (gain && !actor.system.secret) changes.push(logGrowth(world, actor, gain));
    return { changes, warnings: secretHindranceWarnings(world, actor) };
  },

  prompt({ actor, choices: { held } }) {
    const strings = held.known ? "actions.claim.known" : "actions.claim.unknown";
    const takePoints = { label: localize(`${strings}.points`, { recharge: held.recharge }) };
    const learnSpell = {
      label: localize(`${strings}.spell`, { name: nameOf(held) }),
      choices: { learn: true },
    };
    return {
      text: localize("actions.claim.name"),
      answers: knowsSpell(actor, held) ? [takePoints] : [takePoints, learnSpell],
    };
  },

  cardContent: ({ actor, choices: { held, learn } }) => ({
    title: localize(learn ? "actions.claim.spell" : "actions.claim.points", { name: nameOf(held) }),
    deed: learn ? "learned" : "won",
    ...(!learn && { summary: localize("deeds.points", { name: actor.name }) }),
  }),
});

function nameOf({ kind, name }: TalismanContents): string {
  return name ?? localize(`spells.${kind}`);
}

async function spellFrom(world: World, held: TalismanContents): Promise<NewSource> {
  const { kind, element, recipe, carries = [] } = held;
  if (!recipe) return newSpell(world, kind, { element, carries });
  return { name: nameOf(held), type: "openquestSpell", img: SPELL_ICON, system: { kind, recipe, carries } };
}
