import * as v from "valibot";
import { type Ref, splitUuid, type World } from "../../../engine";
import { type Character, findCharacters, type Spell, type Talisman } from "../characters";
import { refuse } from "../strings";
import { Build } from "./build";
import { castingTime, type SpellKind, SPELLS } from "./kinds";
import { blendPrices, shareOut } from "./prices";

/** A casting as it was agreed. It outlives the spells and items that it came from. */
export const CastingPlan = v.object({
  /** One for each spell of a blend. Each `payer` is the uuid of a sorcerer or a magic item, and the first leads. */
  parts: v.array(v.object({ kind: v.picklist(SPELLS), name: v.string(), payer: v.string(), cost: v.number() })),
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

/** Whether any of those who cast it is a secret sorcerer. */
export function isSecretPlan(world: World, caster: Character, plan: WithParts): boolean {
  const payers = findCharacters(world, [...billsOf(plan).keys()]);
  return [caster, ...payers].some(({ system }) => system.secret);
}

/** A casting of these spells, each paid for by whoever knows it. `share` is what the lead takes over from partners. */
export function blendPlan(spells: readonly Spell[], build: Build, at: string[], share: number): CastingPlan {
  const kinds = spells.map(({ system }) => system.kind);
  const prices = blendPrices(kinds, build);
  const parts = spells.map(({ name, system, actor }, index) => {
    return { kind: system.kind, name, payer: actor?.uuid ?? "", cost: prices[index] ?? 0 };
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
