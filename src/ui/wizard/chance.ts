// Suggestions for a wizard. They aren't rolls, so nobody is asked for dice.
import { audienceFor, currentMode, type DieView, isDoc, refuse, type TableResultDoc, type Throw } from "../../engine";
import { client, world } from "../../foundry";

export function anyOf<Each>(list: readonly Each[]): Each | undefined {
  return list[Math.floor(CONFIG.Dice.randomUniform() * list.length)];
}

/** As many different ones as are asked for, or as there are. */
export function someOf<Each>(list: readonly Each[], count = 1): Each[] {
  return shuffled(list).slice(0, count);
}

export function shuffled<Each>(list: readonly Each[]): Each[] {
  const keyed = list.map((each) => ({ each, key: CONFIG.Dice.randomUniform() }));
  return keyed.toSorted((a, b) => a.key - b.key).map(({ each }) => each);
}

export async function drawFrom(tableUuid: string): Promise<TableResultDoc> {
  const table = await world.load(tableUuid);
  return (isDoc(table, "RollTable") && anyOf(table.results.contents)) || refuse("refusals.linkGone");
}

/** Throws dice that a wizard shows to the player, so they can't be blind. A GM's are an NPC's secret. */
export async function throwInWizard(thrown: Throw): Promise<number[][]> {
  const audience = { ...audienceFor(world, currentMode(client), client.user.id, client.user.isGM), blind: false };
  return (await client.throwDice(thrown, audience)).map((group) => [...group]);
}

/** One column of the `core/rolled` template. */
export interface RolledColumn {
  label: string;
  formula: string;
  value: number | string;
  dice: DieView[] | false;
}
