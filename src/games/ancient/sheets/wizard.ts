import * as v from "valibot";
import { itemsOf, wholeSchema } from "../../../engine";
import { viewer, world } from "../../../foundry";
import { itemOption, someOf, type WizardPlan, type WizardStep } from "../../../ui";
import { abilityOptions, asCharacter } from "../characters";
import { ABILITIES, type Ability, ATTRIBUTES, KINDS, LEAST_WILLPOWER, rankOf, type Tier, TIERS } from "../scores";
import { availableSchools, loadSchool } from "../spells/schools";
import { localize, optionsOf, warnIf } from "../strings";
import { choiceField, pickField, selectField, textField, wholeField } from "./fields";

const words = v.fallback(v.string(), "");
const abilities = v.fallback(v.array(v.picklist(ABILITIES)), []);
const Draft = v.object({
  tier: v.fallback(v.picklist([...TIERS, ""]), ""),
  kind: v.fallback(v.picklist([...KINDS, ""]), ""),
  essence: v.fallback(wholeSchema(1, 10), 2),
  willpower: v.fallback(wholeSchema(1, 10), LEAST_WILLPOWER),
  strong: v.fallback(v.array(v.picklist(ATTRIBUTES)), []),
  expert: abilities,
  trained: abilities,
  /** One that is no longer offered couldn't be unticked. */
  schools: v.fallback(
    v.pipe(
      v.array(v.string()),
      v.filterItems((uuid) => availableSchools(viewer).some((each) => each.uuid === uuid)),
    ),
    [],
  ),
  name: words,
  looks: words,
});
type Draft = v.InferOutput<typeof Draft>;

const KINDS_BY_TIER: Record<Tier, Draft["kind"][]> = {
  terrestrial: ["dragonBlooded"],
  celestial: ["lunar", "sidereal"],
  solaroid: ["solar", "abyssal", "infernal"],
};
const USUAL = { strong: 3, expert: 3, trained: 7 };

/** The kind, unless it belongs to another tier. */
function kindOf({ tier, kind }: Draft): string {
  return tier && KINDS_BY_TIER[tier].includes(kind) ? kind : "other";
}

const chooseTier: WizardStep<Draft> = {
  id: "tier",
  fills: ["tier", "kind"],
  async page({ tier, willpower }) {
    const tiers = TIERS.map((value) => ({
      value,
      label: localize(`tiers.${value}`),
      hint: localize(`wizard.tier.${value}`),
    }));
    const kinds = optionsOf("kinds", ["other", ...(tier ? KINDS_BY_TIER[tier] : [])]);
    return {
      fields: [
        choiceField("tier", tiers, { stacked: true }),
        selectField("kind", kinds, { label: localize("fields.exalt"), half: false }),
        wholeField("essence", { min: 1, max: 10 }),
        wholeField("willpower", { min: 1, max: 10 }),
      ],
      complete: tier !== "",
      warnings: warnIf(willpower < LEAST_WILLPOWER, "weakWill"),
    };
  },
  async randomise(draft) {
    const [tier = "terrestrial"] = draft.tier && !draft.kind ? [draft.tier] : someOf(TIERS);
    return { tier, kind: someOf(KINDS_BY_TIER[tier])[0] };
  },
};

function traitWarnings({ strong, expert, trained }: Draft): string[] {
  const isGenerous = strong.length > USUAL.strong || expert.length > USUAL.expert || trained.length > USUAL.trained;
  const lacksOccult = expert.length > 0 && ![...expert, ...trained].includes("occult");
  return [...warnIf(isGenerous, "generous"), ...warnIf(lacksOccult, "noOccult")];
}

const chooseTraits: WizardStep<Draft> = {
  id: "traits",
  fills: ["strong", "expert", "trained"],
  page: async (draft) => ({
    fields: [
      pickField("strong", optionsOf("names", ATTRIBUTES)),
      pickField("expert", abilityOptions()),
      pickField("trained", abilityOptions()),
    ],
    complete: true,
    warnings: traitWarnings(draft),
  }),
  async randomise() {
    const drawn: Ability[] = [
      "occult",
      ...someOf(
        ABILITIES.filter((id) => id !== "occult"),
        USUAL.expert + USUAL.trained - 1,
      ),
    ];
    return {
      strong: someOf(ATTRIBUTES, USUAL.strong),
      expert: drawn.slice(0, USUAL.expert),
      trained: drawn.slice(USUAL.expert),
    };
  },
};

const chooseSchools: WizardStep<Draft> = {
  id: "schools",
  fills: ["schools"],
  async page({ tier, schools }) {
    const all = await Promise.all(availableSchools(viewer).map(({ uuid }) => loadSchool(world, uuid)));
    const options = all.map(itemOption);
    const max = rankOf(tier || "terrestrial");
    return {
      fields: [pickField("schools", options, { label: localize("wizard.schools.upTo", { max }) })],
      complete: schools.length <= max,
      warnings: schools.length > max ? [localize("refusals.tooManySchools", { max })] : [],
    };
  },
  randomise: async ({ tier }) => ({
    schools: someOf(availableSchools(viewer), rankOf(tier || "terrestrial")).map(({ uuid }) => uuid),
  }),
  reconcile: async ({ tier, schools }) => ({ schools: schools.slice(0, rankOf(tier || "terrestrial")) }),
};

const describe: WizardStep<Draft> = {
  id: "self",
  fills: ["name", "looks"],
  page: async ({ name }) => ({
    fields: [
      textField("name", { label: localize("fields.ownName"), half: false }),
      textField("looks", { half: false }),
    ],
    complete: name.trim() !== "",
  }),
  async randomise() {
    const draw = (key: string): string => someOf(localize(`wizard.self.${key}`).split("|")).join("");
    return { name: `${draw("given")} ${draw("family")}`, looks: draw("looks") };
  },
};

export const wizard: WizardPlan<Draft> = {
  game: "ancient",
  action: "ancient.create",
  width: 760,
  draft: Draft,
  steps: [chooseTier, chooseTraits, chooseSchools, describe],
  start: (actor) => ({ looks: asCharacter(actor).system.looks }),
  finish: (draft) => ({ choices: { ...draft, kind: kindOf(draft) } }),
  warning: (actor) => warnIf(itemsOf(actor, "ancientSchool").length, "replaces", { name: actor.name })[0],
};
