import * as v from "valibot";
import { defineAction, type Parsed } from "../../../core/actions/action";
import { idChoice, wholeChoice } from "../../../core/actions/choices";
import type { Offer } from "../../../core/chat/story";
import { adjust, remove, set } from "../../../core/ledger/change";
import { asCharacter, type Character, spellsOf } from "../characters";
import { ONE_WILLPOWER, payField, paymentChoices, reagentsField, useReagents } from "../payment";
import { type Outset, Pool, rolling, SCORES, tellPool } from "../pools";
import { netOf } from "../roll";
import { successesNeeded } from "../rules/spells";
import { castsUnseen, checkReady, ending, findSpell, named, namedFacts, shapingForecast, spellOf } from "../spells";
import { sorceryPool, sorceryWarnings } from "../terms";
import { takeTurn } from "../turns";
import { deny, fullWidth, say, wholeField } from "../words";

/** What can come next for a spell that is being shaped. */
export function shapingOffers(actor: Actor.Implementation | null, item: string, isReady = false): Offer[] {
  if (!actor || findSpell(item)?.system.state !== "shaping") return [];
  return ["shape", ...(isReady ? ["release"] : []), "notice"].map((verb) => {
    return { label: say(`actions.${verb}.name`), action: `ancient.${verb}`, choices: { item }, actor: actor.uuid };
  });
}

const choices = { item: idChoice, ...paymentChoices, aim: v.optional(wholeChoice(1)) };
const facts = { ...namedFacts, pool: Pool, roll: v.number(), before: v.number(), needed: v.number(), note: v.string() };

function nextRoll(actor: Character, { item, pay, reagents, aim }: Parsed<typeof choices>): Outset<typeof facts> {
  const spell = spellOf(actor, item);
  const { state, circle, successes, rolls } = spell.system;
  if (state !== "shaping") deny("notShaping");
  const pool = sorceryPool(actor, spell.system);
  const turn = takeTurn(actor);
  const { spends = [], note = "" } = pay === "reagents" ? useReagents(actor, reagents, 0) : {};
  return {
    facts: { ...named(spell), pool, roll: rolls + 1, before: successes, needed: successesNeeded(circle), note },
    secret: castsUnseen(actor),
    cost: note ? undefined : ONE_WILLPOWER,
    spends: [...spends, ...turn.spends],
    forecast: {
      ...shapingForecast(actor, pool, { aim: aim ?? spell.system.aim, circle, successes, rolls }),
      heading: { text: spell.name, img: spell.img },
      tags: [say("actions.shape.gathered", { successes })],
      notes: note ? [note] : [],
      warnings: [...sorceryWarnings(actor), ...turn.warnings],
    },
  };
}

/** One roll toward the spell that has been declared. A botch loses it. */
export const shape = defineAction({
  id: "ancient.shape",
  choices,
  facts,
  verdicts: SCORES,
  subject: asCharacter,
  suggest: (actor) => ({ aim: spellsOf(actor, "shaping")[0]?.system.aim }),
  form: (actor, { pay }) =>
    fullWidth([payField(), ...(pay === "reagents" ? [reagentsField(actor)] : []), wholeField("aim", { min: 1 })]),
  prepare(actor, chosen, earlier) {
    const { pay, aim } = chosen;
    const attempt = earlier ? { facts: earlier } : nextRoll(actor, chosen);
    const { uuid, pool } = attempt.facts;
    return {
      ...attempt,
      ...rolling(actor, pool),
      resolve(score) {
        const spell = findSpell(uuid);
        if (!spell) return {};
        if (score < 0) return { changes: ending(actor, [spell]) };
        const gains = { successes: score, rolls: 1, paid: Number(pay === "willpower") };
        const changes = Object.entries(gains).map(([key, by]) => adjust(spell, `system.${key}`, by));
        return { changes: aim ? [...changes, set(spell, "system.aim", aim)] : changes };
      },
    };
  },
  tell(step) {
    const { actor, facts, verdict, insider } = step;
    const head = { title: facts.name, img: facts.img, tags: [say("rollNumber", { roll: facts.roll })] };
    const offers = shapingOffers(actor, facts.uuid, facts.before + netOf(verdict) >= facts.needed);
    if (verdict < 0) return { ...head, ...tellPool(step), lines: [say("actions.shape.lost")] };
    if (!insider) return { ...head, dice: [], lines: [say("actions.shape.unseen")], offers };
    return { ...head, ...tellPool(step), lines: facts.note ? [facts.note] : [], offers };
  },
});

/** Puts a finished spell in its Circle's slot, to be released later. */
export const precast = defineAction({
  id: "ancient.precast",
  choices: { item: idChoice },
  facts: { ...namedFacts, circle: v.number() },
  subject: asCharacter,
  prepare(actor, { item }) {
    const spell = spellOf(actor, item);
    const { state, circle } = spell.system;
    if (state !== "shaping") deny("notShaping");
    checkReady(spell);
    const held = spellsOf(actor, "held").filter(({ system }) => system.circle === circle);
    return {
      facts: { ...named(spell), circle },
      secret: castsUnseen(actor),
      forecast: {
        heading: { text: spell.name, img: spell.img },
        notes: [say("actions.precast.note")],
        warnings: held.map(({ name }) => say("warnings.losesSpell", { name })),
      },
      judge: () => "held",
      resolve: () => ({
        changes: [...held.map(remove), set(spell, "system.state", "held"), set(spell, "system.noticed", [])],
      }),
    };
  },
  tell: ({ facts: { name, img, circle }, insider }) => ({
    title: name,
    img,
    tags: insider ? [say(`circles.${circle}`)] : [],
    lines: [say("actions.precast.done")],
  }),
});
