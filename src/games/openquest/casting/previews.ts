// What the builder says about price and risk.
import {
  activeCombatant,
  carriedRows,
  deadWarnings,
  type Guarded,
  isDead,
  type Odds,
  only,
  type PreviewParts,
  publicName,
  type Row,
  type World,
} from "../../../engine";
import { casterVisibleTo, type Character, findCharacter, findCharacters, mpOf } from "../characters";
import { conditionWarnings } from "../conditions/helpless";
import { isConcentrating } from "../conditions/slow-casting";
import { formatCastingTime } from "../durations";
import { strainOdds, strainWarnings } from "../points/danger";
import { chanceOf, forcedTest, skillName, type SkillTest, testOdds } from "../skills/rolling";
import { LONGEST_CASTING } from "../spells/build";
import { billsOf, type CastingPlan, designsIn, isSecretPlan, isShared, planName, shareOf } from "../spells/plan";
import { localize, warnIf } from "../strings";

/** The live total, with a row for each spell of a blend or, if it is shared, for each sorcerer. */
export function costPreview(
  world: World,
  plan: CastingPlan,
  cost: number,
  has: number,
): Pick<PreviewParts, "custom" | "rows"> {
  const context = {
    cost,
    left: localize("preview.left", { has, left: Math.max(0, has - cost) }),
    time: localize("preview.takes", { time: formatCastingTime(plan.build.time) }),
  };
  const rows = isShared(plan) ? shareRows(world, plan) : spellRows(plan);
  return {
    custom: { partial: "sorceries.openquest.cost", context },
    rows: [...(rows.length > 1 ? rows : []), ...plan.parts.flatMap(effectRows)],
  };
}

function effectRows({ recipe, carries }: CastingPlan["parts"][number]): Row[] {
  const resistance = recipe?.resistance ?? "none";
  const resisted = resistance === "none" ? [] : [{ label: localize("fields.resistance"), text: skillName(resistance) }];
  return [...resisted, ...carriedRows("openquest", carries)];
}

function spellRows({ parts }: CastingPlan): Row[] {
  return parts.map(({ name, cost }) => ({ label: name, text: localize("points", { cost }) }));
}

function shareRows(world: World, plan: CastingPlan): Guarded<Row>[] {
  return [...billsOf(plan)].map(([uuid, cost]) => {
    const parts = plan.parts.filter((part) => part.payer === uuid);
    const nameless = {
      label: planName({ parts: parts.map((part) => ({ ...part, name: localize(`spells.${part.kind}`) })) }),
      text: localize("preview.share", { name: localize("preview.partner"), cost }),
    };
    const payer = findCharacter(world, uuid);
    if (!payer) return nameless;
    const text = localize("preview.share", { name: publicName(world, payer), cost });
    return only(casterVisibleTo(world, payer), { label: planName({ parts }), text }, nameless);
  });
}

/** What each spell that is blended in does, under its plain name. */
export function blendNotes({ parts }: CastingPlan): string[] {
  const kinds = new Set(parts.slice(1).map(({ kind }) => kind));
  return [...kinds]
    .filter((kind) => kind !== "custom")
    .map((kind) => localize("preview.does", { name: localize(`spells.${kind}`), text: localize(`does.${kind}`) }));
}

/** For a sorcerer's own casting. With no `test`, it is calm. */
export function castingPreview(
  world: World,
  actor: Character,
  plan: CastingPlan,
  test?: SkillTest,
): PreviewParts & { notes: string[] } {
  const notes = [localize(test ? "preview.tested" : "preview.calm")];
  const isTripled = plan.parts.some(({ kind, harmless }) => kind === "pain" && !harmless) && plan.build.damage !== "";
  if (isTripled) notes.push(localize("preview.tripled"));
  if (isSecretPlan(world, actor, plan)) notes.push(localize("preview.secret"));
  return {
    ...costPreview(world, plan, shareOf(plan, actor), mpOf(actor)),
    odds: castingOdds(actor, plan, test),
    notes,
  };
}

function castingOdds(actor: Character, plan: CastingPlan, test?: SkillTest): Odds[] {
  const shown = test ? testOdds(test) : [];
  const needsEnduring = plan.build.time >= LONGEST_CASTING;
  const endures = needsEnduring ? chanceOf(forcedTest(actor, "resilience")) : 1;
  if (needsEnduring) shown.push({ label: localize("preview.endure"), chance: endures, tone: "good" });

  // A fumble pays at once, and a success only if the caster lasts to the end.
  const fumbles = test ? chanceOf(test, (grade) => grade === "fumble") : 0;
  const succeeds = test ? chanceOf(test, (grade) => grade === "success") : 1;
  return [...shown, ...strainOdds(actor, shareOf(plan, actor), fumbles + succeeds * endures)];
}

export function castingWarnings(world: World, actor: Character, plan: CastingPlan): string[] {
  return [
    ...strainWarnings(actor, shareOf(plan, actor)),
    ...conditionWarnings(world, actor),
    ...warnIf(isConcentrating(actor), "replaces"),
    ...warnIf(actor.system.abandoned, "abandoned"),
    ...warnIf(plan.build.targets === "1" && plan.at.length > 1, "tooMany"),
    ...aimWarnings(world, plan),
  ];
}

/** Text, "Spell List and Casting Magic": what some spells need of their target. */
export function aimWarnings(world: World, plan: CastingPlan): string[] {
  const [designs, targets] = [designsIn(plan), findCharacters(world, plan.at)];
  return [
    ...warnIf(designs.includes("ward") && plan.at.length === 0, "noFoe"),
    ...warnIf(
      plan.parts.some(({ kind, detail }) => kind === "scry" && !detail),
      "noBelonging",
    ),
    ...warnIf(designs.includes("sleep") && targets.some((target) => activeCombatant(world, target)), "notDrowsy"),
    ...(designs.includes("question") ? warnIf(!targets.every(isDead), "notCorpse") : deadWarnings(world, targets)),
  ];
}
