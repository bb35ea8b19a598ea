import { type Dice, type Faces, formatDice, total } from "../../dice/formula";
import { type Audience, audienceFor } from "../chat/audience";
import type { Scalar } from "../json";
import { showIn3d } from "./dice-so-nice";
import { SorceriesRoll } from "./roll";

/** The dice that an action calls for. */
export interface Throw {
  dice: Dice;
  type?: typeof SorceriesRoll;
  /** Plain JSON for the Roll's own options. */
  options?: Record<string, Scalar>;
  /** The number or size of the dice is a secret, so they are thrown on a GM's client and shown to no player in 3D. */
  hidden?: boolean;
  /** With `hidden`: it stands for a shuffle and not for dice, so the applier throws it even for a GM. */
  unseen?: boolean;
}

function toRoll({ dice, type = SorceriesRoll, options }: Throw): SorceriesRoll {
  return new type(formatDice(dice), {}, { ...options });
}

/** Throws on this client, so that manual dice work, and waits for any 3D dice to land. */
export async function throwDice(thrown: Throw | undefined, audience: Audience): Promise<Faces> {
  if (!thrown || thrown.unseen || (thrown.hidden && !game.user.isGM)) return [];
  const roll = toRoll(thrown);
  await roll.evaluate({ allowInteractive: !(audience.blind && !game.user.isGM) });
  await showIn3d(roll, thrown.hidden ? audienceFor("gm", game.user.id) : audience);
  return roll.faces;
}

/** Throws for the applier, whose queue can wait for neither a person nor an animation. */
export async function throwUnseen(thrown: Throw): Promise<Faces> {
  const roll = toRoll(thrown);
  await roll.evaluate({ allowInteractive: false });
  return roll.faces;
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
