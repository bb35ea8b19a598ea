import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArguments, userPath } from "../shared/arguments.ts";
import { ToolError } from "../shared/errors.ts";
import { isFolder, projectRoot } from "../shared/files.ts";

const USAGE = "npm start -- [--port N] [--generation 13|14] [--data DIR] [--system DIR] [--world ID] [--no-open]";

/** Not Foundry's 30000, so that both can run at once. */
const DEFAULT_PORT = "30130";

export interface StartOptions {
  /** Another built system to host, in place of ours. */
  system: string | undefined;
  data: string;
  generation: 13 | 14;
  port: number;
  worldId: string;
  open: boolean;
}

export function startOptions(args: string[]): StartOptions {
  const { values } = parseArguments(USAGE, {
    args,
    options: {
      port: { type: "string", default: DEFAULT_PORT },
      generation: { type: "string", default: "14" },
      data: { type: "string" },
      system: { type: "string" },
      world: { type: "string", default: "preview" },
      "no-open": { type: "boolean" },
    },
  });

  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535) {
    throw new ToolError(`--port takes a number from 0 to 65535, not "${values.port}".`);
  }
  if (values.generation !== "13" && values.generation !== "14") {
    throw new ToolError(`--generation takes 13 or 14, not "${values.generation}".`);
  }
  const system = values.system === undefined ? undefined : userPath(values.system);
  if (system !== undefined && !existsSync(join(system, "system.json"))) {
    throw new ToolError(`--system takes the folder of a built system, but there is no system.json in ${system}.`);
  }
  const data = values.data === undefined ? join(projectRoot, ".preview") : userPath(values.data);
  if (existsSync(data) && !isFolder(data)) throw new ToolError(`--data takes a folder, but ${data} is a file.`);

  return {
    system,
    data,
    generation: values.generation === "13" ? 13 : 14,
    port: Number(values.port),
    worldId: values.world,
    open: !values["no-open"],
  };
}
