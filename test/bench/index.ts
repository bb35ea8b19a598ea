// Measures each budget in docs/performance.md, and prints it as a table. It fails if one is missed.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { findChrome } from "../../tools/chrome.ts";
import { actions } from "./actions.ts";
import { cards } from "./cards.ts";
import { crowds } from "./crowds.ts";
import type { Figure } from "./measure.ts";
import { odds } from "./odds.ts";
import { play } from "./play.ts";
import { scale } from "./scale.ts";
import { script } from "./script.ts";
import { sheets } from "./sheets.ts";
import { trips } from "./trips.ts";

const parts = { script, odds, sheets, scale, actions, trips, crowds, cards, play };
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in parts));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(parts).join(", ")}.`);

const browser = await chromium.launch({ executablePath: findChrome() });
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, Chromium ${browser.version()}\n`);
console.log("| What | Measured | Budget | Met |\n| --- | --- | --- | --- |");
for (const [name, part] of Object.entries(parts)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const figures: AsyncIterable<Figure> = part(browser);
  for await (const { what, measured, budget, met } of figures) {
    console.log(`| ${what} | ${measured} | ${budget} | ${met ? "yes" : "NO"} |`);
    if (!met) process.exitCode = 1;
  }
}
await browser.close();
