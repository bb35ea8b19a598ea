// Damage, death and rest.
import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { targetsChoice, wholeChoice } from "../../../core/actions/choices";
import { candidates, findTargets, targetsField } from "../../../core/actions/targets";
import { setStatus } from "../../../core/ledger/change";
import { findActor } from "../../../core/lookup";
import { publicName } from "../../../core/public-face";
import { refuse } from "../../../core/refusal";
import { t } from "../../../core/text";
import {
  amount,
  asBeing,
  type Being,
  clear,
  conditionOf,
  CONFUSED,
  DEAD,
  isBeing,
  isBound,
  isDemon,
  isSorcerer,
  knows,
  raise,
  strongest,
  write,
} from "../beings";
import { afterRest, FISTS, type Penalties, penaltiesOf } from "../rules/harm";
import { house, settingPage } from "../setting";
import { say, selectField, term, toggleField, warnIf, wholeField } from "../words";
import { words, yes } from "./choices";
import { deed } from "./deed";
import { named } from "./forms";
import { ask, banish, unbind } from "./stakes";

const number = v.optional(wholeChoice(0), 0);

/** Run on whoever takes it. `next` and `lasting` are added to what the table gives. */
export const harm = defineAction({
  id: "sorcerer.harm",
  choices: { victories: number, damage: words, power: number, locks: yes, next: number, lasting: number },
  facts: { weapon: v.string(), condition: v.string() },
  verdicts: "number",
  subject: asBeing,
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
      const { next, lasting } = penaltiesOf(blow, actor.system.armour, strongest(actor, "armor")?.power ?? 0, fists);
      return { next: next + c.next, lasting: lasting + c.lasting };
    };
    const unknown = warnIf(c.damage && !row, "noRow", { name: c.damage, used: fists.name });
    const rows = Object.entries(taken(c.victories)).map(([key, dice]) => ({ label: term(key), text: `+${dice}` }));
    return {
      facts: { weapon: unknown[0] ?? (row ?? fists).name, condition: "" },
      // Trying numbers in the dialog would measure a demon's Armor.
      forecast: { rows: game.user.isGM || !strongest(actor, "armor")?.demon ? rows : [], warnings: unknown },
      judge: () => c.victories,
      resolve(victories: number) {
        const { next, lasting } = taken(victories);
        const condition = conditionOf(actor, next + lasting);
        const isFatal = condition === "dying" || (condition === "helpless" && isDemon(actor));
        return {
          facts: { condition: next + lasting > 0 ? condition : "unmarked" },
          changes: [raise(actor, "next", next), raise(actor, "lasting", lasting)],
          requests: isFatal ? [ask("die", actor)] : [],
        };
      },
    };
  },
  tell: ({ actor, facts: { weapon, condition } }) => ({
    title: say("actions.harm.title", { weapon }),
    // How much it hurts would give away their Stamina.
    lines: isBeing(actor) && knows(actor) ? [say(`conditions.${condition}`)] : [],
  }),
});

/** Vitality. It is a step of the demon's, since the number would state its Power on a row that players see. */
export const mend = deed(
  "mend",
  { choices: { wounded: words, power: number }, followUp: true, subject: asBeing },
  (_source, { wounded, power }) => ({ changes: [raise(asBeing(findActor(wounded)), "lasting", -power)] }),
);

/** Nobody dies until a GM agrees. An unbound demon is only banished. */
export const die = deed("die", { choices: {}, gmOnly: true, subject: asBeing }, (actor) => {
  const dead = setStatus(actor, DEAD, true);
  const values = { name: publicName(actor) };
  if (!isDemon(actor)) return { changes: [dead], values };
  const isLost = isBound(actor) || actor.system.origin === "immanent";
  if (!isLost) return { changes: banish(actor), says: ["banished"], values };
  return { changes: [dead, ...unbind(actor), ...write(actor, { presence: "gone" })], says: ["gone"], values };
});

/** Tells the GM, and changes nothing. */
export const zero = deed("zero", { choices: {}, gmOnly: true, subject: asBeing }, (actor) => {
  const meaning = settingPage()?.system.zeroIs ?? "";
  return { values: { name: publicName(actor), meaning } };
});

function restRow(actor: Being): { label: string; text: string } {
  const from = amount(actor, "lasting");
  const hungry = isDemon(actor) && !actor.system.fed ? [say("sheet.hungry")] : [];
  return {
    label: actor.name,
    text: [`${term("lasting")} ${t("card.fromTo", { from, to: afterRest(from) })}`, ...hungry].join(" · "),
  };
}

export const rest = deed("rest", { choices: {}, subject: asBeing }, (actor) => ({
  changes: [
    raise(actor, "lasting", afterRest(amount(actor, "lasting")) - amount(actor, "lasting")),
    ...clear(actor, "next", "tainted", "dazed", "held", "fatigue", "punished", "edge", "willed"),
    setStatus(actor, CONFUSED, false),
    ...write(actor, { victories: [], boosted: false, ...(isSorcerer(actor) && { failures: [] }) }),
  ],
  forecast: { rows: [restRow(actor)], notes: [say("about.rest")] },
}));

function isParty(actor: Actor.Implementation): boolean {
  if (actor.statuses.has(DEAD)) return false;
  return isDemon(actor) ? actor.system.presence === "present" : actor.hasPlayerOwner;
}

export const partyRest = deed(
  "partyRest",
  {
    choices: { targets: targetsChoice, wane: yes },
    gmOnly: true,
    subject: () => null,
    suggest: () => ({
      targets: candidates("sorcerer")
        .filter(isParty)
        .map(({ uuid }) => uuid),
    }),
    form: (_none, { targets }) => [
      targetsField(candidates("sorcerer", targets), { many: true }),
      { ...toggleField("wane"), half: false },
    ],
  },
  (_none, { targets, wane }) => {
    const party = findTargets(targets).map(asBeing);
    if (party.length === 0) refuse("refusals.noTargets");
    const requests = party.flatMap((actor) =>
      ["rest", ...(wane && isDemon(actor) ? ["wane"] : [])].map((verb) => ({
        ...ask(verb, actor, {}, true),
        secret: isDemon(actor),
      })),
    );
    return { requests, forecast: { rows: party.map(restRow), notes: [say("about.rest")] } };
  },
);
