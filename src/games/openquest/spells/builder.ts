// The spell builder's controls.
import { type Choice, type Choosing, type FieldOption, referenceChoice, signed, wholeChoice } from "../../../engine";
import { formatDuration } from "../durations";
import { localize, optionsOf } from "../strings";
import { Build, type Dial, MAX_EXTRA, TIERS } from "./build";
import { castingTime, damageOf, HARMS, lasts, type SpellKind } from "./kinds";
import { surcharge } from "./prices";

function settingName(dial: Dial, setting: string | number): string {
  if (typeof setting === "number") return formatDuration(setting);
  if (dial === "method") return localize(`methods.${setting}`);
  const isDice = setting.includes("d");
  return isDice ? setting : localize(`settings.${dial}`);
}

function isOffered(kinds: readonly SpellKind[], dial: Dial, setting: string | number): boolean {
  if (dial === "time") return castingTime(kinds, Number(setting)) === setting;
  // Of the spells that wound, only Pain can be built not to.
  return setting !== "" || (kinds.includes("pain") && !kinds.includes("blast"));
}

function mattersTo(kind: SpellKind, dial: Dial): boolean {
  if (dial === "damage") return damageOf(kind, "1d6") !== "";
  return dial !== "duration" || lasts(kind);
}

/** A dial's settings, priced for the first of these spells that it matters to. If it matters to none, there are none. */
export function dialOptions(kinds: readonly SpellKind[], dial: Dial): FieldOption[] {
  const kind = kinds.find((each) => mattersTo(each, dial));
  if (!kind) return [];
  const settings = [...TIERS[dial].keys()].filter((setting) => isOffered(kinds, dial, setting));
  return settings.map((value) => {
    const cost = surcharge(kind, dial, value);
    return { value, label: settingName(dial, value), hint: cost ? signed(cost) : undefined };
  });
}

export function protectOptions(kinds: readonly SpellKind[]): FieldOption[] {
  return kinds.includes("protect") ? optionsOf("harms", HARMS) : [];
}

type BuildChoices = { [Name in keyof Build]: Choice<Build[Name]> };

/** The choices that make up a build. `kindsOf` gives the spells that are being built. */
export function buildChoices<Chooser extends Choosing>(kindsOf: (choosing: Chooser) => SpellKind[]): BuildChoices {
  const dropDown = (optionsFor: (kinds: SpellKind[]) => FieldOption[]): Pick<Choice, "control" | "half"> =>
    referenceChoice({ half: true, options: (choosing: Chooser) => optionsFor(kindsOf(choosing)) });
  const dial = (name: Dial): Pick<Choice, "control" | "half"> => dropDown((kinds) => dialOptions(kinds, name));
  const { time, duration, targets, damage, method, against } = Build.entries;
  return {
    time: { ...dial("time"), schema: time },
    duration: { ...dial("duration"), schema: duration },
    targets: { ...dial("targets"), schema: targets },
    damage: { ...dial("damage"), schema: damage },
    method: { ...dial("method"), schema: method },
    against: { ...dropDown(protectOptions), schema: against },
    extra: wholeChoice({ min: -MAX_EXTRA, max: MAX_EXTRA }),
  };
}
