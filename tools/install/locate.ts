import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { inFile, ToolError } from "../shared/errors.ts";
import { isFolder, readText } from "../shared/files.ts";
import { shaped } from "../shared/shape.ts";

const HINT = `Foundry shows it as "User Data Path" in its configuration. Then: npm run foundry:install -- "THAT PATH"`;

export interface Machine {
  platform: NodeJS.Platform;
  env: Record<string, string | undefined>;
  home: string;
}

/** The Data/systems folder that Foundry uses on this machine. */
export function findSystemsFolder(machine: Machine): string {
  const chosen = machine.env.FOUNDRY_VTT_DATA_PATH;
  if (chosen) return inFile("FOUNDRY_VTT_DATA_PATH", () => systemsFolderIn(resolve(chosen)));

  const places = defaultPlaces(machine);
  for (const place of places) {
    // Moving the user data leaves options.json behind in the default place, pointing to the new one.
    const options = join(place, "Config", "options.json");
    const moved = existsSync(options) ? inFile(options, () => dataPathIn(options)) : undefined;
    if (moved) return inFile(`dataPath in ${options}`, () => systemsFolderIn(resolve(place, moved)));
    if (isDataFolder(join(place, "Data"))) return join(place, "Data", "systems");
  }
  throw new ToolError(`Found no Foundry user data folder at ${places.join(" or ")}. ${HINT}`);
}

/** The Data/systems folder, given the user data folder, its Data, or Data/systems itself. */
export function systemsFolderIn(path: string): string {
  if (!isFolder(path)) throw new ToolError(`There is no folder at ${path}.`);
  const data = [join(path, "Data"), path, ...(basename(path) === "systems" ? [dirname(path)] : [])].find(isDataFolder);
  if (!data) throw new ToolError(`${path} is not Foundry's user data folder: it has no Data/systems. ${HINT}`);
  return join(data, "systems");
}

/** Other programs have a "Data" too, so it must hold one of Foundry's folders, or nothing yet. */
function isDataFolder(path: string): boolean {
  if (basename(path) !== "Data" || !isFolder(path)) return false;
  const names = readdirSync(path);
  return names.length === 0 || names.some((name) => ["systems", "worlds", "modules"].includes(name));
}

function defaultPlaces({ platform, env, home }: Machine): string[] {
  const parents: Partial<Record<NodeJS.Platform, (string | undefined)[]>> = {
    win32: [env.LOCALAPPDATA ?? join(home, "AppData", "Local")],
    darwin: [join(home, "Library", "Application Support")],
  };
  const linux = [env.XDG_DATA_HOME, join(home, ".local", "share"), home, "/local"];
  return (parents[platform] ?? linux).flatMap((parent) => (parent ? [join(parent, "FoundryVTT")] : []));
}

function dataPathIn(options: string): string | null | undefined {
  return shaped(v.object({ dataPath: v.nullish(v.string()) }), JSON.parse(readText(options))).dataPath;
}
