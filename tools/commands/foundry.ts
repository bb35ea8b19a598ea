import { ensureChrome } from "../chrome.ts";
import { ToolError } from "../shared/errors.ts";
import { runPackage } from "../shared/run.ts";

/** Plays the browser tests in the world at FOUNDRY_URL. They refuse any world but their own. */
export function testFoundry(args: string[]): void {
  const address = process.env.FOUNDRY_URL ?? "";
  if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
    throw new ToolError(
      "Set FOUNDRY_URL to the address of a running Foundry, starting with http:// or https://. " +
        'Its world must have the id "sorceries-test", since the tests erase it. See docs/testing.md.',
    );
  }
  ensureChrome();
  process.env.SORCERIES_VENUE = "foundry";
  runPackage("@playwright/test", "playwright", ["test", ...args]);
}
