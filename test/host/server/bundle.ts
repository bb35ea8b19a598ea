import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const HOST_DIR = fileURLToPath(new URL("..", import.meta.url));
const PROJECT_DIR = join(HOST_DIR, "..", "..");

/** The browser client as one module, built only when its sources or the dependencies have changed. */
export async function clientBundle(): Promise<string> {
  const cache = join(PROJECT_DIR, ".cache", "host");
  const file = join(cache, `client-${await fingerprint()}.js`);
  if (existsSync(file)) return readFile(file, "utf8");

  const code = await build();
  // Another host may be building too: each writes its own draft, and either result will do.
  const draft = `${file}.${randomUUID()}`;
  await mkdir(cache, { recursive: true });
  await writeFile(draft, code);
  await rename(draft, file).catch((error: unknown) => {
    if (!existsSync(file)) throw error;
  });
  return code;
}

async function fingerprint(): Promise<string> {
  const hash = createHash("sha256").update(await readFile(join(PROJECT_DIR, "package.json")));
  const names = await readdir(HOST_DIR, { recursive: true });
  for (const name of names.filter((candidate) => candidate.endsWith(".ts")).sort()) {
    hash.update(name).update(await readFile(join(HOST_DIR, name)));
  }
  return hash.digest("hex").slice(0, 16);
}

async function build(): Promise<string> {
  const vite = await import("vite");
  const result = await vite.build({
    configFile: false,
    root: HOST_DIR,
    publicDir: false,
    logLevel: "warn",
    resolve: { alias: { handlebars: "handlebars/dist/handlebars.js" } },
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry: "client/main.ts", formats: ["es"], fileName: "client" },
      // Hook names and saved rolls are made from class names.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  const [bundle] = [result].flat();
  if (!bundle || !("output" in bundle)) throw new Error("The preview's client did not build.");
  return bundle.output[0].code;
}
