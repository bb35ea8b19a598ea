import { buildSystem, refreshAssets } from "../build/index.ts";
import { parseArguments } from "../shared/arguments.ts";
import { ToolError } from "../shared/errors.ts";
import { projectRoot } from "../shared/files.ts";

const USAGE = "npm run build -- [--base-url URL | --assets | --skip-types]";

export async function build(args: string[]): Promise<void> {
  const { values } = parseArguments(USAGE, {
    args,
    options: { "base-url": { type: "string" }, assets: { type: "boolean" }, "skip-types": { type: "boolean" } },
  });

  const skipTypes = values["skip-types"];
  if (skipTypes && values["base-url"] !== undefined)
    throw new ToolError(`A release's types are always checked. Usage: ${USAGE}`);

  if (values.assets) {
    if (values["base-url"] !== undefined) throw new ToolError(`--assets makes no release. Usage: ${USAGE}`);
    await refreshAssets(projectRoot);
    console.log("Refreshed the styles, templates and languages in dist/.");
  } else {
    await buildSystem(projectRoot, values["base-url"], { skipTypes });
    console.log("Built the system in dist/, and its zip and manifest in release/.");
  }
}
