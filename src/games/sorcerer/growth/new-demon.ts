// A demon as the wizards describe it.
import {
  type Change,
  type Choice,
  type Chosen,
  copyOf,
  create,
  type Data,
  type ItemOf,
  loadItem,
  manyOfChoice,
  oneOfChoice,
  OWNERSHIP,
  textChoice,
  toggleChoice,
  type World,
} from "../../../engine";
import { usualPicture } from "../demons/pictures";
import {
  ABILITIES,
  DEFAULT_ABILITY,
  DEMON_TYPES,
  type DemonScores,
  type Effect,
  ORIGINS,
  quickScores,
} from "../demons/rules";
import { diceChoice } from "../rolling/choices";
import { localize } from "../strings";

export function startingScoreChoice(usual: number): Choice<number> {
  return diceChoice({ min: 1, default: usual });
}

export const demonChoices = {
  demonName: textChoice(),
  type: oneOfChoice(DEMON_TYPES, { default: "passing" }),
  origin: oneOfChoice(ORIGINS),
  demonTelltale: textChoice(),
  desire: textChoice(),
  need: textChoice(),
  abilities: manyOfChoice(ABILITIES),
  conferred: manyOfChoice(ABILITIES),
  /** Its scores follow from its abilities, and the four below are ignored. */
  quick: toggleChoice({ default: true }),
  demonStamina: startingScoreChoice(3),
  demonWill: startingScoreChoice(4),
  demonLore: startingScoreChoice(3),
  power: startingScoreChoice(4),
};
type DemonChoices = Chosen<typeof demonChoices>;

/** The GM plays a demon. Players can name it, and see its face. */
export const KNOWN_TO_PLAYERS = { default: OWNERSHIP.LIMITED };

export function newDemonName({ demonName, origin }: DemonChoices): string {
  return demonName || localize(`origins.${origin}`);
}

/** Those that were picked, and the one that its type comes with. */
export function newDemonEffects({ type, abilities }: DemonChoices): Effect[] {
  return [...new Set([DEFAULT_ABILITY[type], ...abilities])];
}

export function newDemonScores(choices: DemonChoices): DemonScores {
  const { quick, demonStamina: stamina, demonWill: will, demonLore: lore, power } = choices;
  return quick ? quickScores(newDemonEffects(choices).length) : { stamina, will, lore, power };
}

export function loadAbility(world: World, effect: Effect): Promise<ItemOf<"sorcererAbility">> {
  return loadItem(world, "sorcererAbility", `Compendium.sorceries.sorcerer-abilities.Item.${effect.padEnd(16, "0")}`);
}

/** `bonds` is the part of its `system` that says where it is and whom it serves. */
export async function makeDemon(world: World, choices: DemonChoices, bonds: Data, ownership: Data): Promise<Change> {
  const { type, origin, desire, need, demonTelltale: telltale, conferred } = choices;
  const items = newDemonEffects(choices).map(async (effect) =>
    copyOf(world, await loadAbility(world, effect), { conferred: conferred.includes(effect) }),
  );
  return create("Actor", null, world.newId(), {
    name: newDemonName(choices),
    type: "sorcererDemon",
    img: usualPicture(origin),
    prototypeToken: { texture: { src: usualPicture(origin) } },
    system: { ...newDemonScores(choices), type, origin, desire, need, telltale, ...bonds },
    items: await Promise.all(items),
    ownership,
  });
}
