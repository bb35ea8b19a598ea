// Suggestions for a wizard. They aren't rolls, so nobody is asked for dice.
import { loadDocument } from "./lookup";
import { refuse } from "./refusal";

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

export async function drawFrom(tableUuid: string): Promise<TableResult.Implementation> {
  const table = await loadDocument(tableUuid);
  return (table instanceof RollTable && anyOf(table.results.contents)) || refuse("refusals.linkGone");
}
