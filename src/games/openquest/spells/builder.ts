// The spell builder's controls.
import { type Choice, type Choosing, type FieldOption, referenceChoice, signed, wholeChoice } from "../../../engine";
import { formatDuration } from "../durations";
import { localize, optionsOf, refuse } from "../strings";
import { Build, type Dial, DIALS, MAX_EXTRA } from "./build";
import { type Costs, costsOf } from "./costs";
import { castingTime, damageOf, type Design, HARMS, lasts } from "./kinds";
import { surcharge } from "./prices";

export function settingName(dial: Dial, setting: string | number): string {
  if (typeof setting === "number") return formatDuration(setting);
  if (dial === "method") return localize(`methods.${setting}`);
  const isDice = setting.includes("d");
  return isDice ? setting : localize(`settings.${dial}`);
}

/** Of the spells that wound, only Pain can be built not to. */
function settingsOf(costs: Costs, designs: readonly Design[], dial: Dial): (string | number)[] {
  const all = [...costs[dial].keys()];
  if (dial === "time") return [...new Set(all.map((time) => castingTime(designs, Number(time))))];
  return all.filter((setting) => setting !== "" || (designs.includes("pain") && !designs.includes("blast")));
}

function mattersTo(design: Design, dial: Dial): boolean {
  if (dial === "damage") return damageOf(design, "1d6") !== "";
  return dial !== "duration" || lasts(design);
}

/** A dial's settings, priced for the first of these spells that it matters to. If it matters to none, there are none. */
export function dialOptions(costs: Costs, designs: readonly Design[], dial: Dial): FieldOption[] {
  const design = designs.find((each) => mattersTo(each, dial));
  if (!design) return [];
  return settingsOf(costs, designs, dial).map((value) => {
    const cost = surcharge(costs, design, dial, value);
    const shown = dial === "damage" ? damageOf(design, String(value)) : value;
    return {
      value,
      label: settingName(dial, shown),
      hint: cost ? localize("points", { cost: signed(cost) }) : undefined,
    };
  });
}

/** Refuses a setting that has no price. */
export function checkBuild(costs: Costs, designs: readonly Design[], build: Build): void {
  const isFixed = (dial: Dial): boolean => dial === "time" && designs.includes("project");
  const stray = DIALS.find((dial) => !costs[dial].has(build[dial]) && !isFixed(dial));
  if (stray) refuse("noTier", { name: localize(`fields.${stray}`) });
}

export function protectOptions(designs: readonly Design[]): FieldOption[] {
  return designs.includes("protect") ? optionsOf("harms", HARMS) : [];
}

type BuildChoices = { [Name in keyof Build]: Choice<Build[Name]> };

/** The choices that make up a build. `designsOf` gives the spells that are being built. */
export function buildChoices<Chooser extends Choosing>(designsOf: (choosing: Chooser) => Design[]): BuildChoices {
  const dropDown = (options: (choosing: Chooser) => FieldOption[]): Pick<Choice, "control" | "half"> =>
    referenceChoice({ half: true, options });
  const dial = (name: Dial): Pick<Choice, "control" | "half"> =>
    dropDown((choosing) => dialOptions(costsOf(choosing.world), designsOf(choosing), name));
  const { time, duration, targets, damage, method, against } = Build.entries;
  return {
    time: { ...dial("time"), schema: time },
    duration: { ...dial("duration"), schema: duration },
    targets: { ...dial("targets"), schema: targets },
    damage: { ...dial("damage"), schema: damage },
    method: { ...dial("method"), schema: method },
    against: { ...dropDown((choosing) => protectOptions(designsOf(choosing))), schema: against },
    extra: wholeChoice({ min: -MAX_EXTRA, max: MAX_EXTRA }),
  };
}
