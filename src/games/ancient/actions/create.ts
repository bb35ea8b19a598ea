import * as v from "valibot";
import { defineAction, type Parsed } from "../../../core/actions/action";
import { lineChoice, wholeChoice } from "../../../core/actions/choices";
import { makeCharacter } from "../../../core/actions/creation";
import { Json } from "../../../core/json";
import { copyOf } from "../../../core/sheets/drop";
import { listed } from "../../../core/text";
import { asCharacter, loadSchool } from "../characters";
import { ABILITIES, ATTRIBUTES, KINDS, LEAST_WILLPOWER, rankOf, TIERS } from "../rules/scores";
import { deny, say } from "../words";
const abilities = v.optional(v.array(v.picklist(ABILITIES)), []);

const choices = {
  name: lineChoice,
  looks: lineChoice,
  tier: v.optional(v.picklist(TIERS), "terrestrial"),
  kind: v.optional(v.picklist(KINDS), "other"),
  essence: v.optional(wholeChoice(1, 10), 2),
  willpower: v.optional(wholeChoice(1, 10), LEAST_WILLPOWER),
  /** Attributes at 4, and Abilities at 4 and at 2. */
  strong: v.optional(v.array(v.picklist(ATTRIBUTES)), []),
  expert: abilities,
  trained: abilities,
  schools: v.optional(v.array(v.string()), []),
};

function scoresOf({
  tier,
  kind,
  essence,
  willpower,
  looks,
  strong,
  expert,
  trained,
}: Parsed<typeof choices>): Record<string, Json> {
  const ability = (id: string): Json => {
    const steady = expert.includes(id);
    return { rating: steady ? 4 : 2 * Number(trained.includes(id)), steady, doubled: false };
  };
  return {
    tier,
    kind,
    essence,
    looks,
    willpower: { value: willpower, max: willpower },
    attributes: Object.fromEntries(ATTRIBUTES.map((id) => [id, strong.includes(id) ? 4 : 2])),
    abilities: Object.fromEntries(ABILITIES.map((id) => [id, ability(id)])),
  };
}

/** Makes a sorcerer: of the actor given, or of a new one that the user will own. */
export const create = defineAction({
  id: "ancient.create",
  choices,
  facts: { name: v.string(), schools: v.array(v.string()) },
  subject: (actor) => actor && asCharacter(actor),
  async prepare(actor, chosen) {
    const schools = await Promise.all([...new Set(chosen.schools)].map(loadSchool));
    if (schools.length > rankOf(chosen.tier)) deny("tooManySchools", { max: rankOf(chosen.tier) });
    const name = chosen.name || actor?.name || game.i18n.localize("TYPES.Actor.ancientSorcerer");
    const system = scoresOf(chosen);
    const items = schools.map((school) => copyOf(school, { circle: 0 }));
    return {
      facts: { name, schools: schools.map((school) => school.name) },
      judge: () => "made",
      resolve: (_made, _faces, _audience, user) => ({
        changes: makeCharacter(user, actor, {
          name,
          type: "ancientSorcerer",
          system,
          items,
          replaces: "ancientSchool",
        }),
      }),
    };
  },
  tell: ({ choices: { tier }, facts: { name, schools } }) => ({
    title: say("actions.create.title", { name }),
    img: "systems/sorceries/icons/ancient/third-eye.svg",
    tags: [say(`tiers.${tier}`)],
    lines: [say("actions.create.knows", { schools: listed([...schools, say("actions.counter.name")]) })],
  }),
});
