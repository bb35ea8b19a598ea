import * as v from "valibot";
import { findItem, isDead, type Ref, splitUuid, type World } from "../../../engine";
import { type Character, findCharacter, findCharacters, isCharacter, type Spell, type Talisman } from "../characters";
import { localize, refuse } from "../strings";
import { Build } from "./build";
import { checkBuild } from "./builder";
import type { Costs } from "./costs";
import { detailOf, type Details } from "./details";
import { designIn, heldIn, heldInSecret, HeldSpell } from "./held";
import { castingTime, damageOf, type Design, designOf, hasBlastAndPain, isHarmless } from "./kinds";
import { blendPrices, shareOut } from "./prices";

/** A casting as it was agreed. It outlives the spells and items that it came from. */
export const CastingPlan = v.object({
  /** One for each spell of a blend. Each `payer` is the uuid of a sorcerer or a magic item, and the first leads. */
  parts: v.array(
    v.object({
      ...HeldSpell.entries,
      name: v.string(),
      payer: v.string(),
      cost: v.number(),
      /** What its caster named, such as Fool's two senses. */
      detail: v.optional(v.string()),
      /** The build's damage is for another spell of the blend. */
      harmless: v.optional(v.literal(true)),
    }),
  ),
  build: Build,
  /** Whom it is aimed at. */
  at: v.array(v.string()),
  /** What is added to its Sorcery test. */
  modifier: v.optional(v.number()),
});
export type CastingPlan = v.InferOutput<typeof CastingPlan>;
type WithParts = Pick<CastingPlan, "parts">;

export function planName({ parts }: WithParts): string {
  return parts.map(({ name }) => name).join(" + ");
}

export function designsIn({ parts }: WithParts): Design[] {
  return parts.map(designOf);
}

/** What each sorcerer or item owes, by uuid. */
export function billsOf({ parts }: WithParts): Map<string, number> {
  const bills = new Map<string, number>();
  for (const { payer, cost } of parts) bills.set(payer, (bills.get(payer) ?? 0) + cost);
  return bills;
}

export function shareOf(plan: WithParts, { uuid }: Ref): number {
  return billsOf(plan).get(uuid) ?? 0;
}

/** Whether several sorcerers pay for it. */
export function isShared(plan: WithParts): boolean {
  return billsOf(plan).size > 1;
}

export function isItemPayer(payer: string): boolean {
  return splitUuid(payer).documentName === "Item";
}

/** Whether they began it, as opposed to being a partner in it. */
export function leads({ uuid }: Ref, plan: WithParts): boolean {
  return !isShared(plan) || plan.parts[0]?.payer === uuid;
}

/** One of its casters, then any others who share it. */
export function castersOf(world: World, caster: Character, plan: WithParts): Character[] {
  const others = [...billsOf(plan).keys()].filter((uuid) => uuid !== caster.uuid);
  return [caster, ...(isShared(plan) ? findCharacters(world, others) : [])];
}

/** Whether a sorcerer who shares it has died or gone, or its item has gone or been emptied. */
export function hasLostPayer(world: World, plan: WithParts): boolean {
  return [...billsOf(plan)].some(([uuid, cost]) => {
    if (isItemPayer(uuid)) return (findItem(world, "openquestTalisman", uuid)?.system.charge.value ?? -1) < cost;
    const sorcerer = findCharacter(world, uuid);
    return isShared(plan) && (!sorcerer || isDead(sorcerer));
  });
}

/** Whether any of those who cast it is a secret sorcerer. */
export function isSecretPlan(world: World, caster: Character, plan: WithParts): boolean {
  return castersOf(world, caster, plan).some(({ system }) => system.secret);
}

interface Blend extends Details {
  at: string[];
  /** What the lead takes over from partners. */
  share: number;
  painWounds: boolean;
  modifier: number;
}

function partFrom(item: Spell | Talisman, details?: Details): HeldSpell & { detail?: string } {
  const [{ actor }, detail] = [item, detailOf(item.system, details)];
  return {
    ...(isCharacter(actor) && actor.system.secret ? heldInSecret(item) : heldIn(item)),
    ...(detail && { detail }),
  };
}

/** A casting of these spells, each paid for by whoever knows it. */
export function blendPlan(costs: Costs, spells: readonly Spell[], asked: Build, blend: Blend): CastingPlan {
  const { at, share, painWounds, modifier } = blend;
  const designs = spells.map(designIn);
  checkBuild(costs, designs, asked);
  const build = painWounds && hasBlastAndPain(designs) ? { ...asked, damage: damageOf("blast", asked.damage) } : asked;
  const prices = blendPrices(costs, designs, build, painWounds);
  const parts = spells.map((spell, index): CastingPlan["parts"][number] => {
    const [{ name, actor }, { kind }] = [spell, spell.system];
    // A secret partner's own name for a spell would be a signature.
    const isVeiled = actor?.uuid !== spells[0]?.actor?.uuid && isCharacter(actor) && actor.system.secret;
    return {
      ...partFrom(spell, blend),
      name: isVeiled ? localize(`spells.${kind}`) : name,
      payer: actor?.uuid ?? "",
      cost: prices[index] ?? 0,
      ...(isHarmless(kind, designs, painWounds) && { harmless: true }),
    };
  });
  return {
    parts: shareOut(parts, isShared({ parts }) ? share : 0) ?? refuse("wholeSpell"),
    build: { ...build, time: castingTime(designs, build.time) },
    at,
    ...(modifier !== 0 && { modifier }),
  };
}

/** A casting of what a magic item holds, which takes all of its points. */
export function talismanPlan(talisman: Talisman, at: string[], details?: Details): CastingPlan {
  const { kind, charge, build } = talisman.system;
  const bound = v.safeParse(Build, { ...build, time: castingTime([kind], build.time) });
  return {
    parts: [{ ...partFrom(talisman, details), name: talisman.name, payer: talisman.uuid, cost: charge.max }],
    build: bound.success ? bound.output : refuse("badItem"),
    at,
  };
}
