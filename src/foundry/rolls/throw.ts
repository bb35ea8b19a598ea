import { type Faces, formatDice, total } from "../../dice";
import type { Audience, Throw } from "../../engine";
import { showIn3d } from "./dice-so-nice";

function isRollClass(value: unknown): value is typeof Roll {
  return typeof value === "function";
}

function toRoll({ dice, rollClass = "SorceriesRoll", options }: Throw): Roll {
  const RollClass = CONFIG.Dice.rolls.find(({ name }) => name === rollClass);
  if (!isRollClass(RollClass)) throw new Error(`No game lists a Roll class called ${rollClass}.`);
  return new RollClass(formatDice(dice), {}, { ...options });
}

/** The faces that came up, one list for each group of dice. */
export function facesOf(roll: Pick<Roll, "dice">): number[][] {
  return roll.dice.map((term) => term.results.map(({ result }) => result));
}

/** Throws on this client, so that manual dice work, and waits for any 3D dice to land. */
export async function throwDice(thrown: Throw, audience: Audience): Promise<Faces> {
  const roll = toRoll(thrown);
  await roll.evaluate({ allowInteractive: !(audience.blind && !game.user.isGM) });
  await showIn3d(roll, audience);
  return facesOf(roll);
}

export async function throwUnseen(thrown: Throw): Promise<Faces> {
  const roll = toRoll(thrown);
  await roll.evaluate({ allowInteractive: false });
  return facesOf(roll);
}

/** The JSON of a roll that fell on these faces, for the `rolls` of a public card. */
export async function rollJson(thrown: Throw, faces: Faces): Promise<string> {
  const roll = toRoll(thrown);
  await roll.evaluate({ minimize: true, allowInteractive: false });
  for (const [group, term] of roll.dice.entries()) {
    for (const [index, die] of term.results.entries()) die.result = faces[group]?.[index] ?? die.result;
  }
  return JSON.stringify({ ...roll.toJSON(), total: total(faces, thrown.dice.bonus) });
}
