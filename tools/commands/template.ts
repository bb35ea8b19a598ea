import { foundryData } from "../../test/host/common/index.ts";
import { parseArguments } from "../shared/arguments.ts";
import { projectRoot } from "../shared/files.ts";
import { useEnglish } from "../shared/load-game.ts";
import { checkTemplate, writeTemplate } from "../template/index.ts";
import { readModels } from "../template/models.ts";

export async function template(args: string[]): Promise<void> {
  const { values } = parseArguments("npm run template -- [--check]", { args, options: { check: { type: "boolean" } } });
  await useEnglish(projectRoot, foundryData);
  const models = await readModels(projectRoot, foundryData);
  if (!values.check) await writeTemplate(projectRoot, models);
  await checkTemplate(projectRoot, models);
  console.log(`template.json and system.json agree with the games' packs and the ${models.length} data models.`);
}
