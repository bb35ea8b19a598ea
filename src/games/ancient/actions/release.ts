import * as v from "valibot";
import { defineAction, type Parsed, type Request } from "../../../core/actions/action";
import { idChoice, targetsChoice } from "../../../core/actions/choices";
import { targeted } from "../../../core/actions/targets";
import type { Offer, Row } from "../../../core/chat/story";
import type { Json } from "../../../core/json";
import { adjust, type Change, remove, set } from "../../../core/ledger/change";
import {
  asCharacter,
  type Character,
  picked,
  ratingOf,
  regain,
  type Spell,
  spellsOf,
  whoField,
  WILLPOWER,
  willpowerLeft,
} from "../characters";
import { RESISTERS } from "../data/school";
import { barePool, type Outset, spreadChart } from "../pools";
import { essenceOf } from "../rules/scores";
import { amountOf, type AspectRow, EFFECTS, has, largestGroup, minutesOf } from "../rules/spells";
import { checkReady, minutesLeft, named, namedFacts, resistance, spellOf, timeText } from "../spells";
import { deny, fullWidth, optionsOf, say, selectField, warnIf, warningsFor } from "../words";
import { aspectChoices, aspectFields, buy, makeRoom, usualSpread } from "./aspects";
import { ask, next } from "./requests";

const LINKS = ["sight", "name", "body", "possession", "none"] as const;
const SCENE_MINUTES = 60;

const choices = { item: idChoice, targets: targetsChoice, link: v.optional(v.picklist(LINKS), "sight") };
const Bought = v.object({
  aspect: v.string(),
  level: v.number(),
  text: v.string(),
  effect: v.picklist(EFFECTS),
  amount: v.number(),
});
const facts = {
  ...namedFacts,
  rows: v.array(Bought),
  ability: v.string(),
  successes: v.number(),
  resist: v.picklist(RESISTERS),
  daily: v.boolean(),
  /** `drunk`: it was released into a potion earlier, and takes effect now. */
  way: v.picklist(["cast", "bottled", "drunk"]),
  refund: v.number(),
  committed: v.number(),
  minutes: v.number(),
  began: v.number(),
  /** Where it reaches further than was paid for. */
  doubts: v.optional(v.array(v.string()), []),
};
type Facts = Parsed<typeof facts>;

function scopeWarnings({ system }: Spell, rows: readonly AspectRow[], targets: readonly Character[]): string[] {
  // The Size of a battle group is plain to see.
  const sizes = targets.map((target) => target.system.size);
  const needed = sizes.reduce((sum, size) => sum + Math.max(1, size), 0);
  const bought = Math.max(1, amountOf(rows, "targets"));
  const doubts = {
    tooManyTargets: needed > bought,
    groupTooBig: sizes.some((size) => size > largestGroup(system.circle)),
  };
  return warningsFor(doubts, { needed, bought });
}

function survey(actor: Character, chosen: Parsed<typeof choices>): Outset<typeof facts> {
  const spell = spellOf(actor, chosen.item);
  const { state, ability, successes, resist, daily, grip, paid } = spell.system;
  if (state === "running") deny("released");
  const isDrunk = state === "bottled";
  if (!isDrunk) checkReady(spell);
  const { rows, left } = isDrunk ? { rows: spell.system.rows, left: 0 } : buy(actor, spell, chosen);
  const way = isDrunk ? "drunk" : has(rows, "potion") ? "bottled" : "cast";
  const refund = regain(actor, Number(!isDrunk && paid > 0)).by;
  const committed = Number(has(rows, "indefinite"));
  if (!isDrunk && committed > willpowerLeft(actor) + refund) deny("cannotCommit");
  const least = grip || has(rows, "ward") || has(rows, "circle") ? SCENE_MINUTES : 0;
  const minutes = Math.max(least, minutesOf(rows));
  if (way === "bottled" && !minutes && !committed) deny("noShelfLife");
  const lasts = isDrunk ? minutesLeft(spell) : committed ? Infinity : minutes;
  const damage = amountOf(rows, "damage");
  const cap = damageCap(actor, ability);
  const doubts = [
    ...scopeWarnings(spell, rows, picked(chosen.targets)),
    ...warnIf(spell.system.link && chosen.link === "none", "noLink"),
  ];
  return {
    facts: {
      ...named(spell),
      rows,
      ability,
      successes,
      resist,
      daily,
      way,
      refund,
      committed,
      minutes,
      began: game.time.worldTime,
      doubts,
    },
    forecast: {
      heading: { text: spell.name, img: spell.img },
      tags: [lasts ? timeText(lasts) : say("time.instant")],
      chart: damage ? spreadChart(barePool({ damage }), say("actions.release.damage", { cap }), false) : undefined,
      rows: isDrunk
        ? aspectRows(rows)
        : Object.entries({ left, refund, committed }).map(([key, count]) => ({
            label: say(`actions.release.${key}`),
            text: String(count),
          })),
      notes: [say(`scopes.${spell.system.circle}`), say(`resisters.${resist}`)],
      warnings: [...doubts, ...warnIf(spell.system.noticed.length, "mayCounter")],
    },
  };
}

function damageCap(actor: Character, ability: string): number {
  return Math.round(essenceOf(actor.system) + ratingOf(actor, ability) + 1);
}

export function aspectRows(rows: readonly AspectRow[]): Row[] {
  return rows.map(({ aspect, level, text }) => ({ label: say("aspectAt", { aspect, level }), text }));
}

/** What becomes of the spell itself, and of the Willpower. A potion keeps the clock that it was brewed with. */
function settle(actor: Character, spell: Facts, targets: string[]): Change[] {
  const { way, rows, refund, committed, minutes, began } = spell;
  const values: Record<string, Json> =
    way === "drunk"
      ? { state: "running", targets }
      : {
          state: way === "cast" ? "running" : way,
          targets: way === "cast" ? targets : [],
          rows,
          committed,
          minutes,
          began,
        };
  const kept = Object.entries(values).map(([key, value]) => set(spell, `system.${key}`, value));
  const willpower = adjust(actor, WILLPOWER, way === "drunk" ? 0 : refund - committed);
  return [willpower, ...(minutes || committed ? kept : [remove(spell)])];
}

function healing(rows: readonly AspectRow[]): Omit<Request, "actor"> {
  const kind = has(rows, "aggravated") ? "aggravated" : "lethal";
  return { action: "ancient.heal", choices: { amount: amountOf(rows, "heal"), kind } };
}

function consequences(actor: Character, spell: Facts, targets: string[]): Request[] {
  const { rows, resist, ability } = spell;
  const victims = picked(targets);
  const mayResist = ({ system, uuid }: Character): boolean =>
    uuid !== actor.uuid &&
    (has(rows, "circle") || resist === "anyone" || (resist === "magical" && system.nature !== "mundane"));
  const blast = {
    dice: amountOf(rows, "damage"),
    cap: damageCap(actor, ability),
    kind: has(rows, "aggravated") ? "aggravated" : "lethal",
    engulf: has(rows, "engulf"),
    blind: has(rows, "blind"),
    targets,
  };
  return [
    ...(blast.dice > 0 ? [next("damage", actor, blast)] : []),
    ...(has(rows, "heal") ? victims.map((victim) => ({ ...healing(rows), actor: victim })) : []),
    ...(has(rows, "decay") ? victims.map((victim) => ask("decay", victim)) : []),
    ...victims.filter(mayResist).map((victim) => resistance(actor, spell, spell, victim)),
  ];
}

/** What the spell leaves for anyone who walks into it, and what was aimed at nobody yet. */
function hazards(rows: readonly AspectRow[], isAimed: boolean): Offer[] {
  const offers = {
    freeze: { action: "ancient.roll", choices: { attribute: "dexterity", ability: "athletics" } },
    smoke: { action: "ancient.soak", choices: { amount: 1, kind: "lethal", soak: false } },
    heal: healing(rows),
    decay: { action: "ancient.decay", choices: {} },
  };
  return (isAimed ? (["freeze", "smoke"] as const) : (["freeze", "smoke", "heal", "decay"] as const))
    .filter((effect) => has(rows, effect))
    .map((effect) => ({ ...offers[effect], label: say(`actions.release.${effect}`) }));
}

/** For the dialog, which stays open when the spell or its school goes. */
function inHand(actor: Character, item: string): Spell | undefined {
  return spellsOf(actor).find(
    ({ id, uuid, system }) => (id === item || uuid === item) && actor.items.has(system.school),
  );
}

/** Spends a spell's successes and lets it go, or uses a potion. */
export const release = defineAction({
  id: "ancient.release",
  choices: { ...aspectChoices, ...choices },
  facts,
  wide: true,
  subject: asCharacter,
  suggest(actor, given) {
    const spell = spellOf(actor, typeof given.item === "string" ? given.item : "");
    const spent = spell.system.state === "bottled" ? {} : usualSpread(actor, spell, given);
    return { ...spent, item: spell.id ?? "", targets: targeted("ancient") };
  },
  revise(actor, chosen, changed) {
    const spell = inHand(actor, chosen.item);
    return spell && changed !== "aspect1" ? makeRoom(actor, spell, chosen) : {};
  },
  form(actor, chosen) {
    const spell = inHand(actor, chosen.item);
    if (!spell) return [whoField(chosen.targets)];
    return [
      ...(spell.system.state === "bottled" ? [] : aspectFields(actor, spell, chosen)),
      ...(spell.system.link ? fullWidth([selectField("link", optionsOf("links", LINKS))]) : []),
      whoField(chosen.targets),
    ];
  },
  prepare(actor, chosen, earlier) {
    const attempt = earlier ? { facts: earlier } : survey(actor, chosen);
    return {
      ...attempt,
      judge: () => "released",
      resolve: () => ({
        changes: settle(actor, attempt.facts, chosen.targets),
        requests: attempt.facts.way === "bottled" ? [] : consequences(actor, attempt.facts, chosen.targets),
      }),
    };
  },
  tell: ({ choices: { targets, link }, facts: { name, img, rows, way, doubts }, insider }) => ({
    title: name,
    img,
    tags: [say(`actions.release.${way}`), ...(insider && link !== "sight" ? [say(`links.${link}`)] : [])],
    // The levels would add up to an NPC's total.
    rows: insider ? aspectRows(rows) : [],
    lines: insider ? doubts : [],
    offers: way === "bottled" ? [] : hazards(rows, targets.length > 0),
  }),
});
