import { type Basis, basis, itemsOf, type World } from "../../engine";
import { type Character, type Demon, isDemon, isNpc, isPresent, isSorcerer, numberOf } from "./characters";
import { isInPlay } from "./setting/options";
import { labelOf, refuse } from "./strings";

export const SCORES = ["stamina", "will", "lore"] as const;

export type Score = (typeof SCORES)[number] | "cover" | "humanity" | "power" | "grace";

/** The angel that lends this character its Grace, while it is in the world. */
export function patronOf(world: World, actor: Character): Demon | undefined {
  if (isDemon(actor) || !isInPlay(world, "soul")) return undefined;
  const angel: unknown = world.find(actor.system.patron);
  return isDemon(angel) && angel.system.origin === "angel" && isPresent(angel) ? angel : undefined;
}

/** A demon's Power or anyone else's Humanity, less what has been lost for now. Each answers for the other. */
export function humanityOrPower(actor: Character): number {
  const left = isDemon(actor)
    ? numberOf(actor, "power") - numberOf(actor, "drained") - numberOf(actor, "punished")
    : numberOf(actor, "humanity") - numberOf(actor, "tainted");
  return Math.max(0, left);
}

function isAnimal(actor: Character): boolean {
  return isNpc(actor) && actor.system.animal;
}

/** A score as it stands, before wounds. */
export function scoreOf(world: World, actor: Character, score: Score): number {
  switch (score) {
    case "humanity":
    case "power":
      return humanityOrPower(actor);
    case "grace":
      return numberOf(patronOf(world, actor) ?? refuse("noGrace", { name: actor.name }), "will");
    case "cover":
      // Text, "Other Changes": an animal's Nature stands in for Cover, and is never below its Stamina.
      return isAnimal(actor)
        ? Math.max(numberOf(actor, "cover"), numberOf(actor, "stamina"))
        : numberOf(actor, "cover");
    default:
      return numberOf(actor, score);
  }
}

/** The stored numbers that a score is read from. A Past has none. */
export function numbersBehind(world: World, actor: Character, score: string): Basis[] {
  const angel = score === "grace" && patronOf(world, actor);
  if (angel) return [basis(angel, "system.will")];
  if (score === "humanity" || score === "power")
    return [basis(actor, isDemon(actor) ? "system.power" : "system.humanity")];
  const keys = ([...SCORES, "cover"] as const).filter(
    (key) => key === score || (key === "stamina" && score === "cover" && isAnimal(actor)),
  );
  return keys.map((key) => basis(actor, `system.${key}`));
}

/** What this character calls a score, as a key for `labelOf`. The supplements rename several. */
export function scoreKey(world: World, actor: Character, score: Score | "price" | "kicker"): string {
  switch (score) {
    case "will":
      return isDemon(actor) && actor.system.origin === "angel" ? "grace" : "will";
    case "humanity":
    case "power":
      return isDemon(actor) ? "power" : "humanity";
    case "price":
      return isInPlay(world, "sword") && isSorcerer(actor) && actor.system.naive ? "flaw" : "price";
    case "cover":
      if (isAnimal(actor)) return "nature";
      return isInPlay(world, "sword") ? "past" : "cover";
    default:
      return score;
  }
}

export interface Rollable {
  /** A score, or the uuid of a Past. */
  value: string;
  /** What a pool stores for `labelOf`, so that it reads in any language. */
  term: string;
  label: string;
  dice: number;
}

/** What a character can choose to roll: their scores and their Pasts. */
export function rollablesOf(world: World, actor: Character): Rollable[] {
  const scores: Score[] = isDemon(actor) ? [...SCORES, "power"] : [...SCORES, "cover", "humanity"];
  // Text, "Sorcerer's Soul": lent Grace can take Humanity's place.
  if (patronOf(world, actor)) scores.push("grace");
  return [
    ...scores.map((value) => ({
      value,
      term: scoreKey(world, actor, value),
      label: labelOf(scoreKey(world, actor, value)),
      dice: scoreOf(world, actor, value),
    })),
    ...itemsOf(actor, "sorcererPast").map(({ uuid, name, system }) => ({
      value: uuid,
      term: name,
      label: name,
      dice: system.dice,
    })),
  ];
}
