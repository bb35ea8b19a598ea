import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { listFiles, projectRoot, writeFile } from "../../tools/shared/files.ts";

/** A folder for one test, with a space in its path. For a folder that several tests share, pass `afterAll`. */
export function scratch(files = {}, whenDone = onTestFinished) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "sorceries test ")));
  whenDone(() => rmSync(root, { recursive: true, force: true }));
  write(root, files);
  return root;
}

/** A scratch folder that also has the real tools and dependencies. */
export function scratchProject(files, whenDone = onTestFinished) {
  const root = scratch(files, whenDone);
  for (const path of ["tools", "package.json", "vite.config.ts", ".oxlintrc.json", "LICENSE"]) {
    cpSync(join(projectRoot, path), join(root, path), { recursive: true });
  }
  symlinkSync(join(projectRoot, "node_modules"), join(root, "node_modules"), "junction");
  return root;
}

/** Writes text as it is, and anything else as JSON, which is also YAML. */
export function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    writeFile(join(root, path), typeof content === "string" ? content : JSON.stringify(content));
  }
}

/** Every file below a folder, with its bytes. */
export function snapshot(root) {
  return Object.fromEntries(listFiles(root).map((file) => [file, readFileSync(join(root, file), "base64")]));
}

export function manifest(packs = {}, documentTypes = { Actor: { demoHero: {} }, Item: { demoSpell: {} } }) {
  return {
    id: "sorceries",
    title: "Sorceries",
    version: "1.2.3",
    compatibility: { minimum: "13.347" },
    documentTypes,
    packs: Object.entries(packs).map(([name, type]) => ({ name, type, path: `packs/${name}` })),
  };
}
