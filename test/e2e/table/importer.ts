import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { Seat } from "./seat.ts";

/** Opens the import window of one of an item's tables. */
export async function importer(gm: Seat, holder: string, table: string) {
  await gm.closeWindows();
  await (await gm.open(holder)).locator(`[data-table="${table}"]`).click();
  const window = gm.page.locator(".importer");
  return {
    window,
    paste: (text: string) => window.locator("textarea").fill(text),
    choose: (buffer: Buffer) =>
      window.locator("[type=file]").setInputFiles({ name: "table.csv", mimeType: "text/csv", buffer }),
    async confirm() {
      await window.getByRole("button", { name: "Import", exact: true }).click();
      await expect(window).toHaveCount(0);
    },
    async export() {
      const download = gm.page.waitForEvent("download");
      await window.getByRole("button", { name: "Export" }).click();
      return readFileSync(await (await download).path(), "utf8");
    },
  };
}
