import * as v from "valibot";
import { wholeChoice } from "../../../core/actions/choices";
import { someOf } from "../../../core/chance";
import { itemsOf } from "../../../core/items";
import { itemOption } from "../../../core/sheets/item-views";
import type { WizardPlan, WizardStep } from "../../../core/sheets/wizard";
import { asCharacter, loadSchool, schoolIndex } from "../characters";
import { ABILITIES, ATTRIBUTES, KINDS, LEAST_WILLPOWER, rankOf, type Tier, TIERS } from "../rules/scores";
import { abilityOptions } from "../terms";
import {
  choiceField,
  fullWidth,
  optionsOf,
  pickField,
  say,
  selectField,
  textField,
  warnIf,
  warningsFor,
  wholeField,
} from "../words";

const words = v.fallback(v.string(), "");
const abilities = v.fallback(v.array(v.picklist(ABILITIES)), []);
const Draft = v.object({
  tier: v.fallback(v.picklist([...TIERS, ""]), ""),
  kind: v.fallback(v.picklist([...KINDS, ""]), ""),
  essence: v.fallback(wholeChoice(1, 10), 2),
  willpower: v.fallback(wholeChoice(1, 10), LEAST_WILLPOWER),
  strong: v.fallback(v.array(v.picklist(ATTRIBUTES)), []),
  expert: abilities,
  trained: abilities,
  /** One that is no longer offered couldn't be unticked. */
  schools: v.fallback(
    v.pipe(
      v.array(v.string()),
      v.filterItems((uuid) => schoolIndex().some((each) => each.uuid === uuid)),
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
    const tiers = TIERS.map((value) => ({ value, label: say(`tiers.${value}`), hint: say(`wizard.tier.${value}`) }));
    const kinds = optionsOf("kinds", ["other", ...(tier ? KINDS_BY_TIER[tier] : [])]);
    return {
      fields: [
        choiceField("tier", tiers, { stacked: true }),
        selectField("kind", kinds, { label: say("fields.exalt"), half: false }),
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

const chooseTraits: WizardStep<Draft> = {
  id: "traits",
  fills: ["strong", "expert", "trained"],
  page: async ({ strong, expert, trained }) => ({
    fields: [
      pickField("strong", optionsOf("names", ATTRIBUTES)),
      pickField("expert", abilityOptions()),
      pickField("trained", abilityOptions()),
    ],
    complete: true,
    warnings: warningsFor({
      generous: strong.length > USUAL.strong || expert.length > USUAL.expert || trained.length > USUAL.trained,
      noOccult: expert.length > 0 && ![...expert, ...trained].includes("occult"),
    }),
  }),
  async randomise() {
    const drawn = [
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
    const all = await Promise.all(schoolIndex().map(({ uuid }) => loadSchool(uuid)));
    const options = all.map(itemOption);
    const max = rankOf(tier || "terrestrial");
    return {
      fields: [{ ...pickField("schools", options), label: say("wizard.schools.upTo", { max }) }],
      complete: schools.length <= max,
      warnings: schools.length > max ? [say("refusals.tooManySchools", { max })] : [],
    };
  },
  randomise: async ({ tier }) => ({
    schools: someOf(schoolIndex(), rankOf(tier || "terrestrial")).map(({ uuid }) => uuid),
  }),
  mend: async ({ tier, schools }) => ({ schools: schools.slice(0, rankOf(tier || "terrestrial")) }),
};

const describe: WizardStep<Draft> = {
  id: "self",
  fills: ["name", "looks"],
  page: async ({ name }) => ({
    fields: fullWidth([textField("name", { label: say("fields.ownName") }), textField("looks")]),
    complete: name.trim() !== "",
  }),
  async randomise() {
    const draw = (key: string): string => someOf(say(`wizard.self.${key}`).split("|")).join("");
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
