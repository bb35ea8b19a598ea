import * as v from "valibot";
import { defineAction, type Outcome, type Parsed } from "../../../core/actions/action";
import { ownItem } from "../../../core/items";
import { adjust, set, setListed } from "../../../core/ledger/change";
import { asCharacter, type Character, ratingOf } from "../characters";
import { ONE_WILLPOWER, payField, paymentChoices, reagentsField, useReagents } from "../payment";
import { chanceOf, type Outset, Pool, rolling, SCORES, sumRows, tellPool } from "../pools";
import { netOf } from "../roll";
import { advance, canStart, gateDue, isReached } from "../rules/workings";
import { named, namedFacts } from "../spells";
import { sorceryWarnings } from "../terms";
import { deny, say, warnIf, warningsFor } from "../words";
import { rollsArePaid, rollsLeft, timeOf, trackOf, type Working, workingForecast, workingPool } from "../workings";

const choices = { item: v.string(), ...paymentChoices };
const facts = {
  ...namedFacts,
  id: v.string(),
  pool: Pool,
  roll: v.number(),
  gate: v.number(),
  isLast: v.boolean(),
  note: v.string(),
  end: v.optional(v.picklist(["wasted", "reached", "spent", "passed", "atGate", "going"])),
};

/** The Circle whose set of reagents the next roll uses up, or 0. */
function setDue(working: Working): number {
  const circle = gateDue(trackOf(working)) || 1;
  return working.system.stocked < circle ? circle : 0;
}

function nextRoll(actor: Character, working: Working, { pay, reagents }: Parsed<typeof choices>): Outset<typeof facts> {
  const { state, checklist, used, aspect, ability, outcome, stocked } = working.system;
  const left = rollsLeft(actor, working);
  const cap = ratingOf(actor, ability) + 1;
  if (state !== "open") deny("notOpen");
  if (!canStart(checklist)) deny("cannotStart");
  if (aspect > cap) deny("overCap", { aspect: working.name, cap });
  if (left === 0) deny("noRolls");
  const [gate, due] = [gateDue(trackOf(working)), setDue(working)];
  const payment = rollsArePaid() ? pay : undefined;
  const { spends = [], note = "" } = due || payment === "reagents" ? useReagents(actor, reagents, due) : {};
  const pool = workingPool(actor, working, gate);
  const forecast = workingForecast(actor, working);
  if (gate) forecast.odds.push({ label: say("odds.wasted"), chance: 1 - chanceOf(pool, 1), tone: "bad" });
  const doubts = { gate, aboveTier: pool.against.reach, oncePerStory: outcome === "school" && actor.system.learned };
  return {
    facts: { ...named(working), id: foundry.utils.randomID(), pool, roll: used + 1, gate, isLast: left === 1, note },
    cost: payment === "willpower" ? ONE_WILLPOWER : undefined,
    spends: [...spends, adjust(working, "system.used", 1), adjust(working, "system.stocked", due && due - stocked)],
    forecast: {
      ...forecast,
      heading: { text: working.name, img: working.img },
      tags: [say("progressOf", { ...trackOf(working) }), timeOf(working)],
      rows: sumRows(pool),
      notes: note ? [note] : [],
      warnings: [...(forecast.warnings ?? []), ...warningsFor(doubts), ...sorceryWarnings(actor)],
    },
  };
}

/** One roll of a Working, which is a gate roll when progress has stopped at one. */
export const work = defineAction({
  id: "ancient.work",
  choices,
  facts,
  verdicts: SCORES,
  subject: asCharacter,
  form(actor, { item, pay }) {
    const usesReagents = setDue(ownItem(actor, "ancientWorking", item)) || (rollsArePaid() && pay === "reagents");
    return [...(rollsArePaid() ? [payField()] : []), ...(usesReagents ? [reagentsField(actor)] : [])];
  },
  prepare(actor, chosen, earlier) {
    const working = ownItem(actor, "ancientWorking", chosen.item);
    const attempt = earlier ? { facts: earlier } : nextRoll(actor, working, chosen);
    const { id, pool, roll, gate, isLast } = attempt.facts;
    return {
      ...attempt,
      ...rolling(actor, pool),
      resolve(score): Outcome<Parsed<typeof facts>> {
        const before = trackOf(working);
        const after = advance(before, netOf(score), gate);
        const kept = after ? after.progress - before.progress : 0;
        const entry = { id, roll, gate, net: netOf(score), kept, botch: score < 0 };
        const logged = setListed(working, "system.log", entry, true);
        if (!after) return { facts: { end: "wasted" }, changes: [logged, set(working, "system.state", "wasted")] };
        const stage = gateDue(after) ? "atGate" : gate ? "passed" : "going";
        return {
          facts: { end: isReached(after) ? "reached" : isLast ? "spent" : stage },
          changes: [
            logged,
            adjust(working, "system.progress", kept),
            adjust(working, "system.opened", after.opened - before.opened),
          ],
        };
      },
    };
  },
  tell(step) {
    const { actor, insider } = step;
    const { uuid, name, img, roll, gate, note, end = "going" } = step.facts;
    const verb = { reached: "complete", wasted: "restart", spent: "restart" }[String(end)] ?? "work";
    const offer = { label: say(`actions.${verb}.name`), action: `ancient.${verb}`, choices: { item: uuid } };
    return {
      ...(insider ? tellPool(step) : { dice: [] }),
      title: name,
      img,
      tags: [say("rollNumber", { roll }), ...(gate && insider ? [say(`gates.${gate}`)] : [])],
      lines: insider ? [note, end === "going" ? "" : say(`actions.work.${end}`)].filter(Boolean) : [],
      offers: actor ? [{ ...offer, actor: actor.uuid }] : [],
    };
  },
});

/** Begins a Working again from nothing. Its log stays. */
export const restart = defineAction({
  id: "ancient.restart",
  choices: { item: v.string() },
  facts: namedFacts,
  subject: asCharacter,
  prepare(actor, { item }) {
    const working = ownItem(actor, "ancientWorking", item);
    const counts = ["progress", "used", "opened", "stocked", "weakened"].map((key) => set(working, `system.${key}`, 0));
    return {
      facts: named(working),
      forecast: { heading: { text: working.name, img: working.img }, warnings: warnIf(true, "restart") },
      judge: () => "begun",
      resolve: () => ({ changes: [...counts, set(working, "system.state", "open")] }),
    };
  },
  tell: ({ facts: { name, img } }) => ({ title: name, img, lines: [say("actions.restart.done")] }),
});
