import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { targetsChoice, textChoice, wholeChoice } from "../../../core/actions/choices";
import type { Forecast } from "../../../core/actions/forecast";
import { targeted } from "../../../core/actions/targets";
import { fighting } from "../../../core/fights";
import { isItem, itemsOf, ownItem } from "../../../core/items";
import { isSame } from "../../../core/json";
import { type Change, setListed } from "../../../core/ledger/change";
import { canObserve, findDocument } from "../../../core/lookup";
import { publicName } from "../../../core/public-face";
import type { Field } from "../../../core/sheets/fields";
import { type PercentileGrade, PERCENTILE_GRADES } from "../../../dice/percentile";
import {
  aimedAt,
  asCharacter,
  type Character,
  others,
  picked,
  pointsOf,
  showsMagic,
  type Spell,
  type Talisman,
  whoField,
} from "../characters";
import { Build, Favourite, Plan, readList, recipeChoices } from "../data/records";
import { pays, shareOut } from "../rules/points";
import { blendPrices, castingTime, VIGIL } from "../rules/spells";
import { conditionWarnings, isBusy } from "../running";
import { deny, say, textField, toggleField, wholeField } from "../words";
import { billsOf, buildTags, dialFields, planName, strainForecast, costForecast } from "./builder";
import { attemptCasting, castingFacts, isSecretPlan, tellCasting } from "./casting";
import { chanceOf, forcedTest, type Test, testOdds } from "./rolling";
import { gathering, partnersIn } from "./sharing";

const MAX_BLEND = 10;

function sourceOf(actor: Character, item: string): Spell | Talisman {
  const talisman = itemsOf(actor, "openquestTalisman").find(({ id, uuid }) => id === item || uuid === item);
  return talisman ?? ownItem(actor, "openquestSpell", item);
}

function isTalisman(item: unknown): item is Talisman {
  return isItem(item, "openquestTalisman");
}

/** The spells blended in: the caster's own by id, and anyone's by uuid. */
function blended(actor: Character, lead: Spell, blend: readonly string[]): Spell[] {
  const spells = blend.map((reference) => {
    const found = reference.includes(".") && findDocument(reference);
    return isItem(found, "openquestSpell") && found.parent ? found : ownItem(actor, "openquestSpell", reference);
  });
  return [...new Set([lead, ...spells])];
}

function spellPlan(spells: readonly Spell[], build: Build, at: string[], share: number): Plan {
  const kinds = spells.map(({ system }) => system.kind);
  const prices = blendPrices(kinds, build);
  const parts = spells.map(({ name, system, parent }, index) => {
    return { kind: system.kind, name, payer: parent?.uuid ?? "", cost: prices[index] ?? 0 };
  });
  const isShared = billsOf({ parts }).size > 1;
  return {
    parts: shareOut(parts, isShared ? share : 0) ?? deny("wholeSpell"),
    build: { ...build, time: castingTime(kinds, build.time) },
    at,
  };
}

export function talismanPlan({ name, uuid, system: { kind, charge, build } }: Talisman, at: string[]): Plan {
  const bound = v.safeParse(Build, { ...build, time: castingTime([kind], build.time) });
  return {
    parts: [{ kind, name, payer: uuid, cost: charge.max }],
    build: bound.success ? bound.output : deny("badItem"),
    at,
  };
}

function blendField(actor: Character, lead: Spell): Field[] {
  const partners = others(actor, []).filter((each) => showsMagic(each) && (each.hasPlayerOwner || canObserve(each)));
  const options = [actor, ...partners].flatMap((owner) =>
    itemsOf(owner, "openquestSpell")
      .filter(({ uuid }) => uuid !== lead.uuid)
      .map(({ uuid, name, img }) => ({
        value: uuid,
        label: name,
        img,
        hint: owner === actor ? "" : publicName(owner),
      })),
  );
  return options.length > 0
    ? [{ type: "pick", name: "blend", label: say("fields.blend"), many: true, options, empty: "" }]
    : [];
}

/** Casts a spell, a blend that it leads, or what a magic item holds. `at` is whom it is aimed at. */
export const cast = defineAction({
  id: "openquest.cast",
  wide: true,
  choices: {
    item: v.string(),
    calm: v.optional(v.boolean(), true),
    ...recipeChoices,
    at: targetsChoice,
    blend: v.optional(v.pipe(v.array(v.string()), v.maxLength(MAX_BLEND)), []),
    /** Points that the lead takes over from their partners or, if negative, passes to one. */
    share: v.optional(wholeChoice(-99, 99), 0),
    /** A name under which to keep this build. */
    favourite: v.optional(textChoice(40), ""),
  },
  facts: { ...castingFacts, plan: Plan, img: v.string(), about: v.string(), look: v.string() },
  verdicts: PERCENTILE_GRADES,
  subject: asCharacter,
  suggest: (actor) => ({ calm: !fighting(actor), at: targeted("openquest") }),

  form(actor, { item, at, blend }) {
    const source = sourceOf(actor, item);
    const aim = { ...whoField(at, { label: say("fields.at") }), name: "at" };
    if (isTalisman(source)) return [aim];
    const spells = blended(actor, source, blend);
    const isShared = spells.some(({ parent }) => parent?.uuid !== actor.uuid);
    return [
      ...dialFields(spells.map(({ system }) => system.kind)),
      textField("favourite", { half: true }),
      wholeField("extra", { min: -99, max: 99 }),
      toggleField("calm"),
      aim,
      ...blendField(actor, source),
      ...(isShared ? [wholeField("share", { min: -99, max: 99 })] : []),
    ];
  },

  prepare(actor, { item, calm, at, blend, share, favourite, ...build }, earlier) {
    // What was cast stays cast when its spell or item is gone.
    const source = earlier ? undefined : sourceOf(actor, item);
    const { plan, ...shown } = earlier ?? describe(actor, sourceOf(actor, item), blend, build, at, share);
    const isBound = plan.parts[0]?.payer !== actor.uuid;
    const waiting = partnersIn(actor, plan);
    const attempt = attemptCasting(actor, plan, calm || isBound, earlier);
    const kept = isItem(source, "openquestSpell") && favourite ? keeping(source, { name: favourite, build }) : [];
    const charge = isTalisman(source) && source.system.charge;
    const common = {
      facts: { ...shown, ...attempt.facts, plan },
      secret: isSecretPlan(actor, plan),
      forecast: {
        heading: { text: planName(plan), img: shown.img },
        ...(charge
          ? { ...costForecast(plan, charge.max, charge.value), warnings: conditionWarnings(actor) }
          : forecastOf(actor, plan, calm ? undefined : attempt.facts.test)),
      },
    };
    if (waiting.length === 0) return { ...attempt, ...common, spends: [...(attempt.spends ?? []), ...kept] };
    return {
      ...common,
      spends: kept,
      judge: (): PercentileGrade => "success",
      resolve: (grade) => ({ requests: grade === "success" ? gathering(actor, plan, calm, waiting) : [] }),
    };
  },

  tell(step) {
    const { plan, img, about, look } = step.facts;
    const isShared = billsOf(plan).size > 1;
    const kinds = plan.parts.map(({ kind }) => kind);
    return {
      ...(isShared ? { lines: [say("actions.cast.shared")] } : tellCasting(step, plan)),
      title: planName(plan),
      img,
      tags: [...buildTags(kinds, plan.build), ...aimedAt(plan.at)],
      about,
      quote: look && step.verdict !== "failure" && step.verdict !== "fumble" ? [look] : undefined,
    };
  },
});

function describe(
  actor: Character,
  source: Spell | Talisman,
  blend: readonly string[],
  build: Build,
  at: string[],
  share: number,
): { plan: Plan; img: string; about: string; look: string } {
  picked(at);
  const shown = { img: source.img ?? "", about: source.uuid };
  if (!isTalisman(source)) {
    return { ...shown, plan: spellPlan(blended(actor, source, blend), build, at, share), look: source.system.look };
  }
  const { name, system } = source;
  const { value: has, max: cost } = system.charge;
  if (!system.known && !game.user.isGM) deny("unknownItem", { name });
  if (has < cost) deny("uncharged", { name, has, cost });
  return { ...shown, plan: talismanPlan(source, at), look: "" };
}

/** Saves a favourite, over any of the same name. */
function keeping(spell: Spell, favourite: Favourite): Change[] {
  const old = readList(Favourite, spell.system.favourites).filter(({ name }) => name === favourite.name);
  if (old.some((each) => isSame(each, favourite))) return [];
  return [...old, favourite].map((each) => setListed(spell, "system.favourites", each, each === favourite));
}

function forecastOf(actor: Character, plan: Plan, test?: Test): Forecast {
  const cost = billsOf(plan).get(actor.uuid) ?? 0;
  const lasts = plan.build.time === VIGIL ? chanceOf(forcedTest(actor, "resilience")) : 1;
  // A fumble pays at once, and a success only if the caster lasts to the end.
  const fumbles = test ? chanceOf(test, (grade) => grade === "fumble") : 0;
  const strain = strainForecast(actor, cost, fumbles + ((test ? chanceOf(test, pays) : 1) - fumbles) * lasts);
  const vigil = { label: say("forecast.vigil"), chance: lasts, tone: "good" } as const;
  const has = (kind: string): boolean => plan.parts.some((part) => part.kind === kind);
  const cautions = {
    replaces: isBusy(actor),
    abandoned: actor.system.abandoned,
    tooMany: plan.build.targets === "1" && plan.at.length > 1,
    noFoe: has("ward") && plan.at.length === 0,
  };
  return {
    ...costForecast(plan, cost, pointsOf(actor)),
    odds: [...(test ? testOdds(test) : []), ...(plan.build.time === VIGIL ? [vigil] : []), ...strain.odds],
    notes: [
      say(test ? "forecast.tested" : "forecast.calm"),
      ...(has("pain") && plan.build.damage ? [say("forecast.tripled")] : []),
      ...(isSecretPlan(actor, plan) ? [say("forecast.secret")] : []),
    ],
    warnings: [
      ...strain.warnings,
      ...conditionWarnings(actor),
      ...Object.entries(cautions).flatMap(([key, applies]) => (applies ? say(`warnings.${key}`) : [])),
    ],
  };
}
