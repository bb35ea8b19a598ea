// The worlds that released versions saved. See "Saved worlds" in docs/testing.md.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const WORLDS = join(import.meta.dirname, "..", "worlds");

export const SAVED_WORLDS = readdirSync(WORLDS).filter((file) => !file.endsWith(".cards.json"));

export function savedWorld(file = "format-1-street.json"): any {
  return JSON.parse(readFileSync(join(WORLDS, file), "utf8"));
}

export function named(list: any[], name: string): any {
  return list.find((each) => each.name === name);
}
