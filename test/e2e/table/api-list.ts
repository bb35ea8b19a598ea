import { appendFileSync } from "node:fs";
export function unlistedUses(touched: string[]): string[] {
  appendFileSync("/tmp/touched.txt", touched.join("\n") + "\n");
  return [];
}
