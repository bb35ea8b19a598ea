import { homedir } from "node:os";
import { join } from "node:path";
import { buildIfStale } from "../build/index.ts";
import { watchSources } from "../build/watch.ts";
import { findSystemsFolder, systemsFolderIn } from "../install/locate.ts";
import { assertReplaceable, installSystem } from "../install/replace.ts";
import { parseArguments, userPath } from "../shared/arguments.ts";
import { ToolError } from "../shared/errors.ts";
import { projectRoot } from "../shared/files.ts";
import { readManifest } from "../shared/manifest.ts";

const USAGE = "npm run foundry:install -- [DATA DIR] [--watch]";

export async function install(args: string[]): Promise<void> {
  const { positionals, values } = parseArguments(USAGE, {
    args,
    allowPositionals: true,
    options: { watch: { type: "boolean" } },
  });
  const [path, ...extra] = positionals;
  if (extra.length > 0) throw new ToolError(`Give one folder, in quotes if its path has spaces. Usage: ${USAGE}`);

  const systems =
    path === undefined
      ? findSystemsFolder({ platform: process.platform, env: process.env, home: homedir() })
      : systemsFolderIn(userPath(path));
  const { id, title, version } = readManifest(projectRoot);
  const target = join(systems, id);

  // A refusal shouldn't have to wait for the build.
  await assertReplaceable(target, id);
  await buildIfStale(projectRoot);
  await installSystem(join(projectRoot, "dist"), target, id);

  console.log(`Installed ${title} ${version} in ${target}`);
  console.log(`Next: start Foundry, or restart it if it is running. Create a world with ${title} as its game system.`);
  if (!values.watch) return;
  watchSources(projectRoot, target);
  console.log("Watching the sources. Turn on Foundry's hot reload, and press Ctrl+C to stop.");
}
