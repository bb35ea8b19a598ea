import { buildSystem, refreshAssets } from "../build/index.ts";
import { parseArguments } from "../shared/arguments.ts";
import { ToolError } from "../shared/errors.ts";
import { projectRoot } from "../shared/files.ts";

const USAGE = "npm run build -- [--base-url URL | --assets]";

export async function build(args: string[]): Promise<void> {
  const { values } = parseArguments(USAGE, {
    args,
    options: { "base-url": { type: "string" }, assets: { type: "boolean" } },
  });

  if (values.assets) {
    if (values["base-url"] !== undefined) throw new ToolError(`--assets makes no release. Usage: ${USAGE}`);
    await refreshAssets(projectRoot);
    console.log("Refreshed the styles, templates and languages in dist/.");
  } else {
    await buildSystem(projectRoot, values["base-url"]);
    console.log("Built the system in dist/, and its zip and manifest in release/.");
  }
}
