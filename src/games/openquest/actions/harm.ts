import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { amountChoice, tickChoice } from "../../../core/actions/choices";
import { deathIn } from "../../../core/actions/death";
import { changeRow } from "../../../core/actions/forecast";
import { adjust, setStatus } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { DEAD } from "../../../core/statuses";
import { fromTo } from "../../../core/text";
import { armourOf, asCharacter, HP, MAJOR_WOUND, UNCONSCIOUS } from "../characters";
import { majorWound } from "../rules/character";
import { regained } from "../rules/points";
import { breakingOff, castingOf, isSecret, protection, protectPath, runningOn, tasksOf } from "../running";
import { say, toggleField, wholeField } from "../words";
import { ask, next } from "./requests";

/** Run on the character who takes it. Worn armour stops only what is not `magical`, and nothing stops what is `direct`. */
export const damage = defineAction({
  id: "openquest.damage",
  choices: { amount: amountChoice, magical: tickChoice, direct: tickChoice },
  facts: { armour: v.number(), hp: v.number(), ids: v.array(v.string()) },
  verdicts: "number",
  subject: asCharacter,
  form: () => [wholeField("amount"), toggleField("magical")],
  prepare(actor, { amount, magical, direct }, earlier) {
    const harm = magical ? "magical" : "mundane";
    const { armour, hp, ids } = earlier ?? {
      armour: direct ? 0 : protection(actor, harm) + (magical ? 0 : armourOf(actor)),
      hp: storedNumber(actor, HP),
      ids: tasksOf(actor),
    };
    return {
      facts: { armour, hp, ids },
      forecast: {
        rows: [
          { label: say("sheet.armour"), text: String(armour) },
          {
            label: say("sheet.hp"),
            text: fromTo(hp, Math.max(0, hp - Math.max(0, amount - armour))),
          },
        ],
      },
      judge: () => amount,
      resolve(dealt: number) {
        if (dealt === 0) return {};
        const lost = Math.max(0, dealt - armour);
        const changes = [adjust(actor, HP, -lost), adjust(actor, protectPath(harm), direct ? 0 : -1)];
        if (lost >= majorWound(actor.system.maxHp)) changes.push(setStatus(actor, MAJOR_WOUND, true));
        if (lost === 0 || lost < hp) {
          const secret = isSecret(runningOn(actor, "chant")[0] ?? { ...castingOf(actor), caster: actor.uuid });
          return { changes, requests: ids.length > 0 ? [{ ...next("keep", actor, { ids }), secret }] : [] };
        }
        return {
          changes: [...changes, setStatus(actor, UNCONSCIOUS, true), ...breakingOff(actor)],
          requests: actor.statuses.has(DEAD) && !earlier ? [] : [ask("die", actor)],
        };
      },
    };
  },
  prompt: (_actor, { amount }) => ({
    text: say("damage", { amount }),
    answers: [{ label: say("actions.damage.take", { amount }) }],
  }),
  tell: ({ actor, facts: { armour }, verdict: amount }) => ({
    title: say("actions.damage.title", { amount }),
    // The sum may hold a secret sorcerer's Protect.
    lines: armour > 0 && actor?.isOwner ? [say("actions.damage.armour", { armour })] : [],
  }),
});

/** Whoever was knocked out by their wounds comes round, and a major wound closes with the last Hit Point. */
export const heal = defineAction({
  id: "openquest.heal",
  choices: { amount: amountChoice },
  facts: {},
  verdicts: "number",
  subject: asCharacter,
  form: () => [wholeField("amount")],
  prepare(actor, { amount }) {
    const [hp, max] = [storedNumber(actor, HP), actor.system.maxHp];
    return {
      facts: {},
      forecast: { rows: [changeRow(say("sheet.hp"), hp, regained(hp, max, amount))] },
      judge: () => amount,
      resolve(healed: number) {
        const gain = regained(hp, max, healed);
        const changes = [adjust(actor, HP, gain)];
        if (hp === 0 && gain > 0 && runningOn(actor, "swoon").length === 0)
          changes.push(setStatus(actor, UNCONSCIOUS, false));
        if (hp + gain >= max) changes.push(setStatus(actor, MAJOR_WOUND, false));
        return { changes };
      },
    };
  },
  tell: () => ({ title: say("actions.heal.title") }),
});

export const die = deathIn("openquest", asCharacter, { changes: breakingOff });
