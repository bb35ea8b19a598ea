// Damage and death.
import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { amountChoice, countChoice, lineChoice, tickChoice } from "../../../core/actions/choices";
import { setStatus } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { findActor } from "../../../core/lookup";
import { publicName } from "../../../core/public-face";
import { DEAD } from "../../../core/statuses";
import { asCharacter, conditionOf, isBound, isCharacter, isDemon, knows, raise, strongest, write } from "../characters";
import { FISTS, type Penalties, penaltiesOf } from "../rules/harm";
import { house, settingPage } from "../setting";
import { say, selectField, term, toggleField, warnIf, wholeField } from "../words";
import { deed } from "./deed";
import { named } from "./forms";
import { ask } from "./requests";
import { banish, unbind } from "./stakes";

/** Run on whoever takes it. `next` and `lasting` are added to what the table gives. */
export const harm = defineAction({
  id: "sorcerer.harm",
  choices: {
    victories: countChoice,
    damage: lineChoice,
    power: countChoice,
    locks: tickChoice,
    next: countChoice,
    lasting: countChoice,
  },
  facts: { weapon: v.string(), condition: v.string() },
  verdicts: "number",
  subject: asCharacter,
  suggest: () => ({ damage: house().damage[0]?.name ?? "" }),
  form: () => [
    wholeField("victories"),
    selectField("damage", named(house().damage)),
    toggleField("locks"),
    ...["power", "next", "lasting"].map((name) => wholeField(name)),
  ],
  // Its dialog would show the Power behind the blow.
  prompt: () => ({ text: say("actions.harm.name"), answers: [{ label: say("actions.harm.confirm") }] }),
  prepare(actor, c) {
    const [fists = FISTS] = house().damage;
    const row = house().damage.find(({ name }) => name === c.damage);
    const taken = (victories: number): Penalties => {
      const blow = { ...c, victories, row: row ?? fists };
      const dealt = penaltiesOf(blow, actor.system.armour, strongest(actor, "armor")?.power ?? 0, fists);
      return { next: dealt.next + c.next, lasting: dealt.lasting + c.lasting };
    };
    const unknown = warnIf(c.damage && !row, "noRow", { name: c.damage, used: fists.name });
    const rows = Object.entries(taken(c.victories)).map(([key, dice]) => ({ label: term(key), text: `+${dice}` }));
    return {
      facts: { weapon: unknown[0] ?? (row ?? fists).name, condition: "" },
      // Trying numbers in the dialog would measure a demon's Armor.
      forecast: { rows: game.user.isGM || !strongest(actor, "armor")?.demon ? rows : [], warnings: unknown },
      judge: () => c.victories,
      resolve(victories: number) {
        const harm = taken(victories);
        const condition = conditionOf(actor, harm.next + harm.lasting);
        const isFatal = condition === "dying" || (condition === "helpless" && isDemon(actor));
        return {
          facts: { condition: harm.next + harm.lasting > 0 ? condition : "unmarked" },
          changes: [raise(actor, "next", harm.next), raise(actor, "lasting", harm.lasting)],
          requests: isFatal ? [ask("die", actor)] : [],
        };
      },
    };
  },
  tell: ({ actor, verdict: victories, facts: { weapon, condition } }) => ({
    title: victories > 0 ? say("actions.harm.title", { weapon }) : say("actions.harm.bare"),
    // How much it hurts would give away their Stamina.
    lines: isCharacter(actor) && knows(actor) ? [say(`conditions.${condition}`)] : [],
  }),
});

/** Takes penalties away, those for the next action first. */
export const heal = deed("heal", { choices: { amount: amountChoice }, subject: asCharacter }, (actor, choices) => {
  const next = Math.min(choices.amount, storedNumber(actor, "system.next"));
  return { changes: [raise(actor, "next", -next), raise(actor, "lasting", next - choices.amount)] };
});

/** Vitality. It is a step of the demon's, since the number would state its Power on a row that players see. */
export const mend = deed(
  "mend",
  { choices: { wounded: lineChoice, power: countChoice }, followUp: true, subject: asCharacter },
  (_source, { wounded, power }) => ({ changes: [raise(asCharacter(findActor(wounded)), "lasting", -power)] }),
);

/** Nobody dies until a GM agrees. An unbound demon is only banished. */
export const die = deed("die", { choices: {}, gmOnly: true, subject: asCharacter }, (actor) => {
  const dead = setStatus(actor, DEAD, true);
  const values = { name: publicName(actor) };
  if (!isDemon(actor)) return { changes: [dead], values };
  const isLost = isBound(actor) || actor.system.origin === "immanent";
  if (!isLost) return { changes: banish(actor), says: ["banished"], values };
  return { changes: [dead, ...unbind(actor), ...write(actor, { presence: "gone" })], says: ["gone"], values };
});

/** Tells the GM, and changes nothing. */
export const zero = deed("zero", { choices: {}, gmOnly: true, subject: asCharacter }, (actor) => {
  const meaning = settingPage()?.system.zeroIs ?? "";
  return { values: { name: publicName(actor), meaning } };
});
