import { existsSync } from "node:fs";
import { join } from "node:path";
import type { InlineConfig, Plugin, Rolldown } from "vite";
import { messageOf, ToolError } from "../shared/errors.ts";
import { writeFile } from "../shared/files.ts";
import { gamesIn, SHARED } from "../shared/games.ts";
import { copyLicences } from "./licences.ts";

type Output = Rolldown.OutputChunk | Rolldown.OutputAsset;

/** Writes sorceries.js and its source map. */
export async function bundleScript(root: string, out: string, { skipTypes = false } = {}): Promise<void> {
  await bundle(root, out, { configFile: join(root, "vite.config.ts"), mode: skipTypes ? "skip-types" : undefined });
}

/** Writes sorceries.css and fonts/. It is a build of its own, because Vite's library mode inlines every font. */
export async function bundleStyles(root: string, out: string): Promise<void> {
  const entry = withSlashes(join(root, "styles", "all.css"));
  await bundle(root, out, {
    configFile: false,
    publicDir: false,
    base: "./",
    plugins: [stylesEntry(root, entry)],
    build: {
      assetsInlineLimit: 0,
      // Recent enough that nesting and light-dark() are left as they were written.
      cssTarget: ["chrome123", "firefox127", "safari17.5"],
      rolldownOptions: {
        input: entry,
        output: { assetFileNames: assetPath },
        checks: { bundlerTimings: false },
      },
    },
  });
}

/** Stands in for a file at `entry` that imports the shared styles and then each game's, which can so override them. */
function stylesEntry(root: string, entry: string): Plugin {
  const imports = [SHARED, ...gamesIn(root, "styles")].map((folder) => {
    if (existsSync(join(root, "styles", folder, "index.css"))) return `@import "./${folder}/index.css";`;
    throw new ToolError(`styles/${folder}: there is no index.css to import this folder's styles.`);
  });
  return {
    name: "styles-entry",
    enforce: "pre",
    resolveId: (id) => (withSlashes(id) === entry ? entry : undefined),
    load: (id) => (id === entry ? imports.join("\n") : undefined),
  };
}

/** Vite names files with forward slashes, on Windows too. */
function withSlashes(path: string): string {
  return path.replaceAll("\\", "/");
}

function assetPath({ names: [name = ""] }: Rolldown.PreRenderedAsset): string {
  if (name.endsWith(".css")) return "sorceries.css";
  return /\.(woff2?|[ot]tf)$/.test(name) ? "fonts/[name][extname]" : "images/[name][extname]";
}

async function bundle(root: string, out: string, config: InlineConfig): Promise<void> {
  const outputs = await runVite(root, config);
  for (const output of outputs) {
    writeFile(join(out, output.fileName), output.type === "chunk" ? output.code : output.source);
  }
  const sources = outputs.flatMap((output) => (output.type === "chunk" ? output.moduleIds : output.originalFileNames));
  copyLicences(root, out, sources);
}

async function runVite(root: string, config: InlineConfig): Promise<Output[]> {
  // Loaded late, since most commands find the build current and never need it.
  const { build, createLogger } = await import("vite");

  // Vite only warns of a url() that leads nowhere, and would ship it.
  const unresolved: string[] = [];
  const customLogger = createLogger("warn");
  customLogger.warnOnce = (message): void => {
    if (message.includes("didn't resolve")) unresolved.push(message.trim().replace(/ referenced in .*/s, ""));
    else customLogger.warn(message);
  };

  const result = await build({
    ...config,
    root,
    customLogger,
    logLevel: "warn",
    build: { ...config.build, write: false },
  }).catch((error: unknown) => {
    throw new ToolError(withoutStack(messageOf(error)), { cause: error });
  });
  if (unresolved.length > 0) throw new ToolError(`styles: no file at url(${unresolved.join("), url(")}).`);
  return [result].flat().flatMap((part) => ("output" in part ? part.output : []));
}

function withoutStack(message: string): string {
  return message.replaceAll(/^\s+at .*\n?/gm, "").trim();
}
