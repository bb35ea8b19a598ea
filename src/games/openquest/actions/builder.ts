// The spell builder's controls, and what it says about price and risk.
import type { Forecast } from "../../../core/actions/forecast";
import { publicName } from "../../../core/public-face";
import type { Field } from "../../../core/sheets/fields";
import { signed } from "../../../core/text";
import { type Character, charactersAt, pointsOf } from "../characters";
import type { Build, Plan } from "../data/records";
import { strainOf } from "../rules/points";
import {
  castingTime,
  damageOf,
  type Dial,
  DIALS,
  durationOf,
  HARMS,
  type Kind,
  MINUTE,
  surcharge,
  TIERS,
} from "../rules/spells";
import { optionsOf, rounds, say, selectField, span } from "../words";
import { chanceOf, forcedTest } from "./rolling";

function settingName(dial: Dial, setting: string | number): string {
  if (typeof setting === "number") return span(setting);
  if (dial === "method") return say(`methods.${setting}`);
  return setting.includes("d") ? setting : say(`settings.${dial}`);
}

/** A drop-down list for each dial that matters to these spells, priced for the first that it matters to. */
export function dialFields(kinds: readonly Kind[]): Field[] {
  const harmful = kinds.find((kind) => damageOf(kind, "1d6"));
  const dials = DIALS.flatMap((dial): Field[] => {
    const kind = dial === "damage" ? harmful : kinds[0];
    if (!kind) return [];
    const isOffered = (setting: string | number): boolean => {
      if (dial === "time") return castingTime(kinds, Number(setting)) === setting;
      return setting !== "" || kinds.includes("pain");
    };
    const options = [...TIERS[dial].keys()].filter(isOffered).map((value) => {
      const cost = surcharge(kind, dial, value);
      return { value, label: settingName(dial, value), hint: cost ? signed(cost) : undefined };
    });
    return [{ type: "select", name: dial, label: say(`fields.${dial}`), options, half: true }];
  });
  return kinds.includes("protect")
    ? [...dials, selectField("against", optionsOf("harms", HARMS), { half: true })]
    : dials;
}

/** A build in a few words each. */
export function buildTags(kinds: readonly Kind[], { time, duration, targets, damage, method }: Build): string[] {
  const lasts = Math.max(...kinds.map((kind) => durationOf(kind, duration) ?? 0));
  const amount = kinds.map((kind) => damageOf(kind, damage)).find(Boolean);
  return [
    say("tags.time", { time: span(castingTime(kinds, time)) }),
    lasts >= MINUTE && say("tags.duration", { time: span(lasts) }),
    targets !== "1" && say("tags.targets", { targets }),
    amount && say("damage", { amount }),
    method !== "normal" && say(`methods.${method}`),
  ].filter((tag): tag is string => Boolean(tag));
}

export function planName({ parts }: Pick<Plan, "parts">): string {
  return parts.map(({ name }) => name).join(" + ");
}

/** What each sorcerer or item owes, by uuid. */
export function billsOf({ parts }: Pick<Plan, "parts">): Map<string, number> {
  const bills = new Map<string, number>();
  for (const { payer, cost } of parts) bills.set(payer, (bills.get(payer) ?? 0) + cost);
  return bills;
}

/** The live total, with a line for each spell of a blend or, if it is shared, for each sorcerer. */
export function costForecast(plan: Plan, cost: number, has: number): Pick<Forecast, "custom" | "rows"> {
  const context = {
    cost,
    left: say("forecast.left", { has, left: Math.max(0, has - cost) }),
    time: say("forecast.takes", { time: rounds(plan.build.time) }),
  };
  const bills = [...billsOf(plan)];
  const shares = bills.map(([payer, owed]) => ({
    label: planName({ parts: plan.parts.filter((part) => part.payer === payer) }),
    text: say("forecast.share", { name: String(charactersAt([payer]).map(publicName)), cost: owed }),
  }));
  const rows =
    bills.length > 1
      ? shares
      : plan.parts.map((part) => ({ label: part.name, text: say("points", { cost: part.cost }) }));
  return { custom: { partial: "sorceries.openquest.cost", context }, rows: rows.length > 1 ? rows : [] };
}

/** The danger in paying `cost`, when the chance of having to is `likely`. */
export function strainForecast(
  actor: Character,
  cost: number,
  likely = 1,
): Required<Pick<Forecast, "odds" | "warnings">> {
  const strain = strainOf(pointsOf(actor), cost);
  if (!strain) return { odds: [], warnings: [] };
  const test = forcedTest(actor, "resilience");
  return {
    odds: [{ label: say(`forecast.${strain}`), chance: likely * (1 - chanceOf(test)), tone: "bad" }],
    warnings: [say(`warnings.${strain}`, { score: test.score })],
  };
}
