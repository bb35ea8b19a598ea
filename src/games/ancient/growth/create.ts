import * as v from "valibot";
import {
  type Change,
  type Chosen,
  type Data,
  defineAction,
  formatList,
  makeCharacter,
  manyOfChoice,
  oneOfChoice,
  onLanding,
  only,
  type Parsed,
  referencesChoice,
  textChoice,
  thoseWhoKnow,
  typeName,
  wholeChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character, findCharacter } from "../characters";
import { ABILITIES, type Ability, ATTRIBUTES, KINDS, LEAST_WILLPOWER, rankOf, TIERS } from "../scores";
import { loadSchool, newlyLearned } from "../spells/schools";
import { castsInSecret } from "../spells/spells";
import { localize, refuse } from "../strings";
import { usualMotes } from "../traits/rules";
import { leavePast } from "./afresh";

const ICON = "systems/sorceries/icons/ancient/third-eye.svg";

const choices = {
  name: textChoice(),
  looks: textChoice(),
  tier: oneOfChoice(TIERS),
  kind: oneOfChoice(KINDS),
  essence: wholeChoice({ min: 1, max: 10, default: 2 }),
  willpower: wholeChoice({ min: 1, max: 10, default: LEAST_WILLPOWER }),
  /** The Attributes at 4. The rest are at 2. */
  strong: manyOfChoice(ATTRIBUTES),
  /** The Abilities at 4, where 1s don't cancel, and those at 2. */
  expert: manyOfChoice(ABILITIES),
  trained: manyOfChoice(ABILITIES),
  schools: referencesChoice(),
};

const facts = { name: v.string(), schools: v.array(v.string()), uuid: v.optional(v.string()) };

async function awakening(
  world: World,
  userId: string,
  actor: Character | null,
  chosen: Chosen<typeof choices>,
): Promise<{ facts: Parsed<typeof facts>; changes: Change[]; warnings?: string[] }> {
  const schools = await Promise.all([...new Set(chosen.schools)].map((uuid) => loadSchool(world, uuid)));
  // Text, "The Mechanics in play": a sorcerer starts with up to one, two or three schools, by tier.
  const max = rankOf(chosen.tier);
  if (schools.length > max) refuse("tooManySchools", { max });

  const name = chosen.name || actor?.name || typeName("Actor", "ancientSorcerer");
  const names = schools.map((school) => school.name);
  const past = actor && leavePast(world, actor, schools);
  const made = makeCharacter(world, userId, actor, {
    name,
    type: "ancientSorcerer",
    system: { ...startingScores(chosen, past?.committed), ...past?.system },
    items: schools.map((school) => newlyLearned(world, school)),
    replaces: "ancientSchool",
  });
  return {
    facts: { name, schools: names, uuid: made[0].doc },
    warnings: past?.warnings,
    changes: [...made, ...(past?.changes ?? [])],
  };
}

/** Makes a sorcerer: of the actor given, or of a new one that the user will own. */
export const createSorcerer = defineAction({
  id: "ancient.create",
  passive: true,
  actor: (actor) => actor && asCharacter(actor),
  choices,
  form: () => [],
  facts,
  async snapshot({ world, user, actor, choices }) {
    const { facts, warnings } = await awakening(world, user.id, actor, choices);
    return { facts, warnings, secret: actor ? castsInSecret(actor) : user.isGM };
  },
  judge: () => "done",
  resolve: ({ actor, choices, userId }) => ({
    changes: [onLanding((world) => awakening(world, userId, findCharacter(world, actor?.uuid) ?? null, choices))],
  }),
  cardContent({ choices: { tier }, facts: { name, schools, uuid } }) {
    const knowers = uuid ? thoseWhoKnow({ uuid }) : "everyone";
    const known = formatList([...schools, localize("actions.counter.name")]);
    return {
      title: localize("actions.create.title", { name }),
      img: ICON,
      deed: "learned",
      summary: localize("actions.create.title", { name }),
      tags: [only(knowers, localize(`tiers.${tier}`))],
      lines: [only(knowers, localize("actions.create.knows", { schools: known }))],
    };
  },
});

/** The spread of dots is our own. */
function startingScores(
  { tier, kind, essence, willpower, looks, strong, expert, trained }: Chosen<typeof choices>,
  committed = 0,
): Data {
  const startingAbility = (id: Ability): Data => {
    if (expert.includes(id)) return { rating: 4, steady: true, doubled: false };
    return { rating: trained.includes(id) ? 2 : 0, steady: false, doubled: false };
  };
  return {
    tier,
    kind,
    essence,
    looks,
    willpower: { value: Math.max(0, willpower - committed), max: willpower },
    motes: { value: usualMotes({ kind, essence }), bonus: 0 },
    attributes: Object.fromEntries(ATTRIBUTES.map((id) => [id, strong.includes(id) ? 4 : 2])),
    abilities: Object.fromEntries(ABILITIES.map((id) => [id, startingAbility(id)])),
  };
}
