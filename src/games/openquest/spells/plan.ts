import * as v from "valibot";
import { findItem, isDead, type Ref, splitUuid, type World } from "../../../engine";
import { type Character, findCharacter, findCharacters, isCharacter, type Spell, type Talisman } from "../characters";
import { localize, refuse } from "../strings";
import { Build } from "./build";
import { castingTime, damageOf, hasBlastAndPain, isHarmless, type SpellKind, SPELLS } from "./kinds";
import { blendPrices, shareOut } from "./prices";

/** A casting as it was agreed. It outlives the spells and items that it came from. */
export const CastingPlan = v.object({
  /** One for each spell of a blend. Each `payer` is the uuid of a sorcerer or a magic item, and the first leads. */
  parts: v.array(
    v.object({
      kind: v.picklist(SPELLS),
      name: v.string(),
      payer: v.string(),
      cost: v.number(),
      /** The build's damage is for another spell of the blend. */
      harmless: v.optional(v.literal(true)),
    }),
  ),
  build: Build,
  /** Whom it is aimed at. */
  at: v.array(v.string()),
});
export type CastingPlan = v.InferOutput<typeof CastingPlan>;
type WithParts = Pick<CastingPlan, "parts">;

export function planName({ parts }: WithParts): string {
  return parts.map(({ name }) => name).join(" + ");
}

export function kindsIn({ parts }: WithParts): SpellKind[] {
  return parts.map(({ kind }) => kind);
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

interface Blend {
  at: string[];
  /** What the lead takes over from partners. */
  share: number;
  painWounds: boolean;
}

/** A casting of these spells, each paid for by whoever knows it. */
export function blendPlan(spells: readonly Spell[], asked: Build, { at, share, painWounds }: Blend): CastingPlan {
  const kinds = spells.map(({ system }) => system.kind);
  const build = painWounds && hasBlastAndPain(kinds) ? { ...asked, damage: damageOf("blast", asked.damage) } : asked;
  const prices = blendPrices(kinds, build, painWounds);
  const parts = spells.map(({ name, system: { kind }, actor }, index): CastingPlan["parts"][number] => {
    // A secret partner's own name for a spell would be a signature.
    const isVeiled = actor?.uuid !== spells[0]?.actor?.uuid && isCharacter(actor) && actor.system.secret;
    return {
      kind,
      name: isVeiled ? localize(`spells.${kind}`) : name,
      payer: actor?.uuid ?? "",
      cost: prices[index] ?? 0,
      ...(isHarmless(kind, kinds, painWounds) && { harmless: true }),
    };
  });
  return {
    parts: shareOut(parts, isShared({ parts }) ? share : 0) ?? refuse("wholeSpell"),
    build: { ...build, time: castingTime(kinds, build.time) },
    at,
  };
}

/** A casting of what a magic item holds, which takes all of its points. */
export function talismanPlan({ name, uuid, system: { kind, charge, build } }: Talisman, at: string[]): CastingPlan {
  const bound = v.safeParse(Build, { ...build, time: castingTime([kind], build.time) });
  return {
    parts: [{ kind, name, payer: uuid, cost: charge.max }],
    build: bound.success ? bound.output : refuse("badItem"),
    at,
  };
}
