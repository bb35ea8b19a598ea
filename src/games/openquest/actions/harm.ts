import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { amountChoice, tickChoice } from "../../../core/actions/choices";
import { deathIn } from "../../../core/actions/death";
import { adjust, setStatus } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { DEAD } from "../../../core/statuses";
import { fromTo } from "../../../core/text";
import { armourOf, asCharacter, HP, MAJOR_WOUND, UNCONSCIOUS } from "../characters";
import { majorWound } from "../rules/character";
import { breakingOff, castingOf, isSecret, protection, protectPath, runningOn, tasksOf } from "../running";
import { say, toggleField, wholeField } from "../words";
import { ask, next } from "./requests";

/** Run on the character who takes it. Worn armour stops only what is not `magical`. */
export const damage = defineAction({
  id: "openquest.damage",
  choices: { amount: amountChoice, magical: tickChoice },
  facts: { armour: v.number(), hp: v.number(), ids: v.array(v.string()) },
  verdicts: "number",
  subject: asCharacter,
  form: () => [wholeField("amount"), toggleField("magical")],
  prepare(actor, { amount, magical }, earlier) {
    const harm = magical ? "magical" : "mundane";
    const { armour, hp, ids } = earlier ?? {
      armour: protection(actor, harm) + (magical ? 0 : armourOf(actor)),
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
        const changes = [adjust(actor, HP, -lost), adjust(actor, protectPath(harm), -1)];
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

export const die = deathIn("openquest", asCharacter, { changes: breakingOff });
