// A game is one folder in each tree, and its name in src/main.ts. test/sixth-game/ holds such folders.
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listFiles, projectRoot, readText } from "../../../tools/shared/files.ts";
import { packageScript, runNode } from "../../../tools/shared/run.ts";
import { d, expect, test } from "../table/index.ts";

const OVERLAY = join(projectRoot, "test", "sixth-game");
const ITS_OWN = /^(?:(?:src\/games|templates|styles|lang|packs|test\/games)\/wick\/|docs\/games\/wick\.md$)/;

/** What it takes to build and lint the system, and to run a game's tests in Node. */
const PROJECT = [
  ["src", "templates", "styles", "lang", "packs", "docs/games", "tools", "test/host", "test/memory", "test/support"],
  ["package.json", "system.json", "template.json", "tsconfig.json", "vite.config.ts", "vitest.config.ts"],
  [".oxlintrc.json", ".prettierrc.json", "LICENSE"],
].flat();

let root: string;
test.beforeEach(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), "sorceries-sixth-")));
});
test.afterEach(() => rmSync(root, { recursive: true, force: true }));

function copyProject(): void {
  for (const path of PROJECT) cpSync(join(projectRoot, path), join(root, path), { recursive: true });
  symlinkSync(join(projectRoot, "node_modules"), join(root, "node_modules"), "junction");
}

function addGame(): void {
  for (const file of listFiles(OVERLAY).filter((each) => each !== "tsconfig.json")) {
    expect(file).toMatch(ITS_OWN);
    expect(existsSync(join(root, file)), `${file} is there already`).toBe(false);
    cpSync(join(OVERLAY, file), join(root, file));
  }
  const main = readText(root, "src/main.ts").replace("register([", "register([wick, ");
  writeFileSync(join(root, "src/main.ts"), `import { wick } from "./games/wick";\n${main}`);
}

async function node(...args: string[]): Promise<void> {
  const { passed, report } = await runNode(args, { cwd: root });
  expect(passed, report).toBe(true);
}

// Not through the bootstrap, which could reinstall the node_modules that the copy shares.
const command = (...args: string[]) => node("--import", "tsx", "tools/main.ts", ...args);

test("a sixth game needs only its own folders and its name in main.ts @host @v14", async ({ ownWorld }) => {
  copyProject();
  addGame();
  await command("template");
  // The linter checks one game's types in a tenth of the time that the build takes for all of them.
  await node(packageScript("oxlint", "oxlint"), "--type-aware", "--type-check", "--deny-warnings", "src/games/wick");
  await command("build", "--skip-types");
  await node(packageScript("vitest", "vitest"), "run", "test/games/wick");

  const { table } = await ownWorld({
    alterSystem(folder) {
      rmSync(folder, { recursive: true });
      cpSync(join(root, "dist"), folder, { recursive: true });
    },
  });
  const gm = await table.join("Gamemaster", { welcome: true });
  const chooser = gm.page.locator(".chooser");
  await expect(chooser).toContainText("Sorcery Street");
  await gm.choose("Wick", chooser);
  await gm.choose("Load the starter", chooser);
  await chooser.getByRole("button", { name: "Start playing" }).click();

  const p1 = await table.join("Player1", { welcome: true });
  const picker = p1.page.locator(".picker");
  await expect(picker.locator(".game-section button"), "it has no wizard to offer").toHaveText([/Tansy Rushlight/]);
  await picker.getByRole("button", { name: "Tansy Rushlight" }).click();
  expect(await p1.finishTour()).toEqual(["Raise a ward"]);

  const sheet = p1.page.locator(".actor-sheet");
  await sheet.locator("[data-act='wick.ward']").click();
  await expect(p1.dialog).toContainText("65%");
  await p1.willRoll(d(20, 7));
  await p1.confirm();
  await expect(p1.card).toContainText("The ward holds");
  await expect(p1.card.locator(".card")).toHaveCSS("--s-banner", "#2b1708");
  await expect(sheet.locator("[data-status=warded]")).toBeVisible();

  await p1.card.locator("[data-action=undo]").click();
  await expect(p1.card).toContainText("Undone");
  await expect(sheet.locator("[data-status=warded]")).toHaveCount(0);

  await sheet.getByRole("button", { name: "Gran's Thimble", exact: true }).click();
  await expect(p1.page.locator(".item-sheet [name='system.strength']")).toHaveValue("13");

  // It has no `printView`. A sheet in a window of its own prints from there.
  const [popup] = await Promise.all([
    p1.page.waitForEvent("popup"),
    p1.do(() => game.user.character.sheet.detachWindow()),
  ]);
  await p1.useHeaderControl(popup.locator(".actor-sheet"), "Print");
  const paper = popup.frameLocator("#sorceries-print").locator("main");
  await expect(paper).toContainText(/Tansy Rushlight.*Gran's Thimble/s);
  await expect(paper).toHaveCSS("column-count", "2");
});
