// What the builder says about price and risk.
import { type Odds, type Preview, publicName, type Row, type World } from "../../../engine";
import { type Character, findCharacter, mpOf } from "../characters";
import { conditionWarnings } from "../conditions/helpless";
import { isConcentrating } from "../conditions/slow-casting";
import { formatRounds } from "../durations";
import { strainOdds, strainWarnings } from "../points/danger";
import { chanceOf, forcedTest, type SkillTest, testOdds } from "../skills/rolling";
import { LONGEST_CASTING } from "../spells/build";
import { billsOf, type CastingPlan, isSecretPlan, isShared, kindsIn, planName, shareOf } from "../spells/plan";
import { localize, warnIf } from "../strings";

/** The live total, with a row for each spell of a blend or, if it is shared, for each sorcerer. */
export function costPreview(
  world: World,
  plan: CastingPlan,
  cost: number,
  has: number,
): Pick<Preview, "custom" | "rows"> {
  const context = {
    cost,
    left: localize("preview.left", { has, left: Math.max(0, has - cost) }),
    time: localize("preview.takes", { time: formatRounds(plan.build.time) }),
  };
  const rows = isShared(plan) ? shareRows(world, plan) : spellRows(plan);
  return { custom: { partial: "sorceries.openquest.cost", context }, rows: rows.length > 1 ? rows : [] };
}

function spellRows({ parts }: CastingPlan): Row[] {
  return parts.map(({ name, cost }) => ({ label: name, text: localize("points", { cost }) }));
}

function shareRows(world: World, plan: CastingPlan): Row[] {
  return [...billsOf(plan)].map(([uuid, cost]) => {
    const payer = findCharacter(world, uuid);
    return {
      label: planName({ parts: plan.parts.filter((part) => part.payer === uuid) }),
      text: localize("preview.share", { name: payer ? publicName(world, payer) : "", cost }),
    };
  });
}

/** For a sorcerer's own casting. With no `test`, it is calm. */
export function castingPreview(world: World, actor: Character, plan: CastingPlan, test?: SkillTest): Preview {
  const notes = [localize(test ? "preview.tested" : "preview.calm")];
  if (kindsIn(plan).includes("pain") && plan.build.damage) notes.push(localize("preview.tripled"));
  if (isSecretPlan(world, actor, plan)) notes.push(localize("preview.secret"));
  return {
    ...costPreview(world, plan, shareOf(plan, actor), mpOf(actor)),
    odds: castingOdds(actor, plan, test),
    notes,
  };
}

function castingOdds(actor: Character, plan: CastingPlan, test?: SkillTest): Odds[] {
  const shown = test ? testOdds(test) : [];
  const needsEnduring = plan.build.time === LONGEST_CASTING;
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
    ...warnIf(kindsIn(plan).includes("ward") && plan.at.length === 0, "noFoe"),
  ];
}
