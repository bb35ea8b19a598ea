import { chromium } from "@playwright/test";
import { findChrome } from "../../../tools/chrome.ts";
import { Table } from "./table.ts";
import { foundryAt } from "./venue.ts";

/** Runs before any test in Foundry, so that a wrong address or world is one error and not one for each test. */
export default async function checkWorld(): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChrome() });
  await new Table(browser, foundryAt(process.env)).join("Gamemaster").finally(() => browser.close());
}
