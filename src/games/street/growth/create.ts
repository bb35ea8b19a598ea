import * as v from "valibot";
import {
  type CardContext,
  carriedBy,
  CARRIES_FLAG,
  type Chosen,
  copyOf,
  type Data,
  DEAD,
  defineAction,
  endConditions,
  findActor,
  formatList,
  type Judged,
  makeCharacter,
  oneOfChoice,
  onLanding,
  type Outcome,
  type Parsed,
  referenceChoice,
  set,
  setStatus,
  textChoice,
  typeName,
  wholeChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character, setSenseless, type Spell } from "../characters";
import { availableGrimoires, type Grimoire, loadGrimoire, spellsIn } from "../grimoires/grimoires";
import { preparation } from "../preparation";
import { ABILITIES } from "../saves/abilities";
import { abilityName } from "../saves/saving";
import { localize, refuse } from "../strings";
import { creationDice, rolledMage, STARTING } from "./rules";

const choices = {
  grimoire: referenceChoice(),
  name: textChoice(),
  nickname: textChoice(),
  looks: textChoice(),
  descriptor: textChoice(),
  save: oneOfChoice(ABILITIES),
  /** Our ruling: a new mage has one spell prepared. This says which of the three. */
  prepared: oneOfChoice([0, 1, 2]),
  /** How often the wizard threw again before these dice. */
  rerolls: wholeChoice(),
};

const facts = {
  name: v.string(),
  grimoire: v.string(),
  /** The grimoire's name. */
  book: v.string(),
  img: v.string(),
  /** How many spells the grimoire had to roll among. */
  size: v.number(),
  spells: v.array(v.string()),
};

type CreationFacts = Parsed<typeof facts>;
type Creation = Judged<Character | null, Chosen<typeof choices>, CreationFacts> & CardContext;

/** Text, "Making Your Mage". It rolls one up on the actor given, or on a new one that the user will own. */
export const createMage = defineAction({
  id: "street.create",
  passive: true,
  actor: (actor) => actor && asCharacter(actor),
  choices,
  form: () => [],
  facts,
  async snapshot({ world, user, actor, choices }) {
    const uuid = choices.grimoire || (await availableGrimoires({ world, user }))[0]?.uuid;
    const { grimoire, spells } = await startingGrimoire(world, uuid ?? "");
    const name = choices.name || actor?.name || typeName("Actor", "streetMage");
    const book = { grimoire: grimoire.uuid, book: grimoire.name, img: grimoire.img ?? "", size: spells.length };
    const isNpc = actor ? !actor.hasPlayerOwner : user.isGM;
    return { facts: { name, ...book, spells: [] }, secret: isNpc };
  },
  dice: ({ facts }) => ({ dice: creationDice(facts.size) }),
  judge: () => "made",
  resolve: (step) => ({ changes: [onLanding((world) => makeMage(world, step))] }),
  cardContent({ choices: { rerolls }, facts: { name, book, img, spells }, faces }) {
    const { abilities, hp } = rolledMage(faces, 0);
    const scores = ABILITIES.map((ability) => ({ label: abilityName(ability), text: String(abilities[ability]) }));
    return {
      title: localize("actions.create.title", { name }),
      img,
      tags: [book],
      rows: [...scores, { label: localize("values.hp.value"), text: String(hp) }],
      lines: [
        localize("actions.create.spells", { spells: formatList(spells) }),
        ...(rerolls > 0 ? [localize("actions.create.rerolled", { count: rerolls + 1 })] : []),
      ],
    };
  },
});

async function makeMage(
  world: World,
  { actor, choices, facts, faces, userId }: Creation,
): Promise<Outcome<CreationFacts>> {
  const { grimoire, spells } = await startingGrimoire(world, facts.grimoire);
  const rolled = rolledMage(faces, spells.length);
  const known = rolled.spells.flatMap((index) => spells[index] ?? []);
  const items = known.map((spell, index) =>
    copyOf(world, spell, { grimoire: grimoire.uuid, ...preparation(index === choices.prepared) }),
  );
  const system: Data = {
    abilities: rolled.abilities,
    hp: { value: rolled.hp, max: rolled.hp },
    mana: { value: STARTING.mana, max: STARTING.mana },
    seized: 0,
    growthLog: [],
    level: STARTING.level,
    maleficence: { descriptor: choices.descriptor, save: choices.save },
    grimoire: grimoire.uuid,
  };
  // What is left blank keeps whatever the sheet says.
  if (choices.nickname) system.nickname = choices.nickname;
  if (choices.looks) system.looks = choices.looks;
  const mage = { name: facts.name, type: "streetMage", system, items, replaces: "streetSpell" } as const;
  const old = findActor(world, actor?.uuid);
  const revived = old
    ? [
        setStatus(old, DEAD, false),
        ...setSenseless(asCharacter(old), false),
        ...endConditions(world, old, () => true),
        ...(carriedBy(old).length > 0 ? [set(old, CARRIES_FLAG, [])] : []),
      ]
    : [];
  const changes = [...makeCharacter(world, userId, old, mage), ...revived];
  return { facts: { spells: known.map(({ name }) => name) }, changes };
}

/** A grimoire with enough spells to start from. */
export async function startingGrimoire(world: World, uuid: string): Promise<{ grimoire: Grimoire; spells: Spell[] }> {
  const grimoire = (await loadGrimoire(world, uuid)) ?? refuse("noGrimoire");
  const spells = await spellsIn(world, grimoire);
  if (spells.length < STARTING.spells) refuse("thinGrimoire", { name: grimoire.name });
  return { grimoire, spells };
}
