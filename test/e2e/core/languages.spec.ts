import { projectRoot } from "../../../tools/shared/files.ts";
import { languagesIn, readStrings } from "../../../tools/shared/strings.ts";
import { mage } from "../street/cast.ts";
import { d, expect, type Seat, test } from "../table/index.ts";

const stringsIn = (language: string): any => readStrings(projectRoot, language).SORCERIES;

async function readsIn({ card, page }: Seat, language: string): Promise<void> {
  const strings = stringsIn(language);
  await expect(card.locator(".result")).toHaveText(strings.street.verdicts.failure);
  await expect(card.locator("[data-action=undo]")).toHaveText(strings.card.undo);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

test("a GM and a player each read the same card in their own language @host @v14", async ({ table, gm }) => {
  const undo = stringsIn("en").card.undo;
  const other = languagesIn(projectRoot).find((each) => stringsIn(each).card.undo !== undo)!;
  expect(other, "a second language in lang/").toBeDefined();
  const player = await table.join("Player1", { language: other });
  await player.willRoll(d(20, 19));
  await player.act("street.save", await mage(gm, "Ada", "Player1"), { ability: "psyche" });
  await readsIn(gm, "en");
  await readsIn(player, other);
  expect(await player.run(() => game.i18n.localize("DOCUMENT.Folder")), "a key that only English has").toBe("Folder");

  await (await player.sidebar("settings")).getByRole("button", { name: "Configure Settings" }).click();
  await player.page.locator("[name='core.language']").selectOption("en");
  await player.page.getByRole("button", { name: "Save Changes" }).click();
  await readsIn(player, "en");
  await table.leave(player);
});
