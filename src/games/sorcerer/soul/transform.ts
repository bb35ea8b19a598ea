import {
  type ActorType,
  copyOf,
  create,
  type Data,
  defineDicelessAction,
  itemTraits,
  oneOfChoice,
  publicImage,
  publicName,
  remove,
  set,
  storedNumber,
} from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { asCharacter, asDemon, type Character, type Demon, isDemon, nameOf } from "../characters";
import { endForGood } from "../demons/bonds";
import { tellMaster } from "../demons/lose-demon";
import { DEMON_TYPES, type DemonType } from "../demons/rules";
import { checkInPlay } from "../setting/options";
import { localize, optionsOf, refuse } from "../strings";
import { passOver } from "../turns/order";

const NATURES = [...DEMON_TYPES, "human"] as const;

/** Text, "Sorcerer's Soul": a demon changes its type in place. Crossing between human and demon makes a new actor. */
export const transform = defineDicelessAction({
  id: "sorcerer.transform",
  gmOnly: true,
  actor: asCharacter,
  choices: {
    type: oneOfChoice(NATURES, {
      default: "passing",
      options: ({ actor }) => optionsOf("types", isDemon(actor) ? NATURES : DEMON_TYPES),
    }),
  },
  facts: announcementFacts,
  plan({ world, actor, choices: { type } }) {
    checkInPlay(world, "soul");
    if (isDemon(actor) && actor.system.presence === "gone") refuse("gone", { name: nameOf(world, actor) });
    if (!isDemon(actor) && world.find(actor.system.became)) refuse("changed", { name: nameOf(world, actor) });
    const result = localize("actions.transform.result", {
      name: publicName(world, actor),
      type: localize(`types.${type}`),
    });
    if (isDemon(actor) && type !== "human") {
      if (type === actor.system.type) refuse("sameType");
      return { ...announce(result), changes: [set(actor, "system.type", type)], secret: true };
    }

    const nature = type === "human" ? asHuman(asDemon(actor)) : asNewDemon(actor, type);
    const things = actor.items.contents.filter((item) => itemTraits(item.type).possession);
    // Whoever went disguised or unseen still does.
    const prototypeToken = { name: nameOf(world, actor), texture: { src: publicImage(world, actor) } };
    const made = create("Actor", null, world.newId(), {
      name: actor.name,
      img: actor.img,
      prototypeToken,
      ...nature,
      items: things.map((item) => copyOf(world, item)),
    });
    const leaving = isDemon(actor)
      ? [...endForGood(world, actor), ...passOver(world, actor)]
      : [set(actor, "system.became", made.doc)];
    return {
      ...announce(result, localize("actions.transform.copied")),
      changes: [made, ...things.map(remove), ...leaving],
      requests: isDemon(actor) ? tellMaster(world, actor, "lost") : [],
      secret: true,
    };
  },
  cardContent: announcementContent("transform", "learned"),
});

interface Nature {
  type: ActorType;
  system: Data;
}

/** Conditions stay behind, so these are the scores without them. */
function ownScores(actor: Character): Record<"stamina" | "will" | "lore", number> {
  const stored = (key: "stamina" | "will" | "lore"): number => storedNumber(actor, `system.${key}`);
  return { stamina: stored("stamina"), will: stored("will"), lore: stored("lore") };
}

function unchangedValues(actor: Character): Data {
  const { looks, telltale, notes, wants, fights, quits } = actor.system;
  return { ...ownScores(actor), looks, telltale, notes, wants, fights, quits };
}

/** Our ruling: a demon that becomes human starts at Humanity 1. */
function asHuman(demon: Demon): Nature {
  return {
    type: "sorcererSorcerer",
    system: { ...unchangedValues(demon), humanity: 1 },
  };
}

/** Its Will rises as far as a demon's must. */
function asNewDemon(human: Character, type: DemonType): Nature {
  const own = ownScores(human);
  const will = Math.max(own.will, own.stamina + 1, own.lore + 1);
  return { type: "sorcererDemon", system: { ...unchangedValues(human), will, power: will, type } };
}
