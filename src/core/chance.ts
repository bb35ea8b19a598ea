// Suggestions for a wizard. They aren't rolls, so nobody is asked for dice.
import { loadDocument } from "./lookup";
import { refuse } from "./refusal";

export function anyOf<Each>(list: readonly Each[]): Each | undefined {
  return list[Math.floor(CONFIG.Dice.randomUniform() * list.length)];
}

export async function drawFrom(tableUuid: string): Promise<TableResult.Implementation> {
  const table = await loadDocument(tableUuid);
  return (table instanceof RollTable && anyOf(table.results.contents)) || refuse("refusals.linkGone");
}
