// One user's browser tab. Whatever a scenario needs of Foundry's own markup is in this file.
import { expect, type Locator, type Page } from "@playwright/test";

export type Mode = "public" | "gm" | "blind" | "self";

/** The random numbers that make dice with this many sides fall on these faces. */
export function d(sides: number, ...faces: number[]): number[] {
  return faces.map((face) => 1 - (face - 0.5) / sides);
}

export class Seat {
  /** Runs a function in this user's browser. */
  readonly run: Page["evaluate"];

  constructor(
    readonly page: Page,
    readonly user: string,
  ) {
    this.run = page.evaluate.bind(page);
  }

  /** The action's dialog that is open. */
  get dialog(): Locator {
    return this.page.locator(".sorceries.form-dialog");
  }

  get cards(): Locator {
    return this.page.locator("#chat .chat-log > [data-message-id]");
  }

  /** The newest message that this user can see. It moves on when another arrives. */
  get card(): Locator {
    return this.cards.last();
  }

  cardFor(id: string): Locator {
    return this.page.locator(`#chat .chat-log > [data-message-id="${id}"]`);
  }

  /** The messages that pop up beside the sidebar while it shows another tab. */
  get popUps(): Locator {
    return this.page.locator("#chat-notifications [data-message-id]");
  }

  /** Scrolls the chat log to its first message, as someone who is reading back would. */
  async readBack(): Promise<void> {
    await this.cards.first().scrollIntoViewIfNeeded();
    await this.page.waitForFunction(() => !ui.chat.isAtBottom);
  }

  /** This actor's token on the preview's grid, which is there only while the token is in sight. */
  async token(actor: string): Promise<Locator> {
    const find = (uuid) => game.scenes.active.tokens.find((token) => token.actor?.uuid === uuid)?.id;
    const id = await (await this.page.waitForFunction(find, actor)).jsonValue();
    return this.page.locator(`[data-token-id="${id}"]`);
  }

  /** Types into one of the boxes of a token's HUD. */
  async typeInBar(actor: string, bar: 1 | 2, text: string): Promise<void> {
    const box = (await this.token(actor)).locator(`[name=bar${bar}]`);
    await box.fill(text);
    await box.press("Enter");
  }

  /** Presses a button of a token's HUD. It uses the keyboard, which reaches a token that lies under another. */
  async useHud(actor: string, action: "target" | "hide" | "combat" | "openSheet" | "menu"): Promise<void> {
    const token = await this.token(actor);
    await token.focus();
    await token.locator(`[data-action=${action}]`).press("Enter");
  }

  /** The statuses that a token's HUD offers. */
  async statusesOffered(actor: string): Promise<string[]> {
    await this.useHud(actor, "menu");
    const labels = await this.page.locator("#context-menu button").allInnerTexts();
    await this.page.keyboard.press("Escape");
    return labels.flatMap((label) => /^Toggle (.+)/.exec(label.trim())?.[1] ?? []);
  }

  get notices(): Locator {
    return this.page.locator("#notifications .notification");
  }

  get tracker(): Locator {
    return this.page.locator("#combat");
  }

  /** Like `run`, but drops the result, which may be too large to send back. */
  async do<Given>(work: (given: Given) => unknown, given?: Given): Promise<void> {
    await (await this.page.evaluateHandle(work, given)).dispose();
  }

  /** Foundry's User Configuration is closed, unless `welcome` is set. */
  async reload({ welcome = false } = {}): Promise<void> {
    await this.page.reload();
    await this.page.waitForFunction(() => globalThis.game?.ready);
    if (!welcome) await this.closeUserConfig();
  }

  /** The window in which Foundry asks a player who has no assigned character for one, at each login. */
  get userConfig(): Locator {
    return this.page.locator(".user-config");
  }

  async closeUserConfig(): Promise<void> {
    await this.do(() => game.user.sheet.close({ animate: false }));
  }

  async sidebar(tab: string): Promise<Locator> {
    await this.run((name) => (ui.sidebar.expand(), ui.sidebar.changeTab(name, "primary")), tab);
    return this.page.locator(`#${tab}`);
  }

  /** Clicks one of the buttons that a game adds to the Actors tab. */
  async useTool(id: string, game: string): Promise<void> {
    await (await this.sidebar("actors")).locator(`.${game} [data-tool="${id}"]`).click();
    await this.sidebar("chat");
  }

  /** The types in the dialog of a directory's Create button. */
  async typesOffered(tab: string): Promise<string[]> {
    await (await this.sidebar(tab)).locator("[data-action=createEntry]").first().click();
    const list = this.page.locator("dialog select[name=type]");
    const types = await list.evaluate(({ options }: HTMLSelectElement) => [...options].map(({ value }) => value));
    await this.closeWindows();
    await this.sidebar("chat");
    return types.toSorted();
  }

  hotbar(slot: number): Locator {
    return this.page.locator(`#hotbar [data-slot="${slot}"]`);
  }

  /** Clicks through the tour that is running, and gives its steps' titles. */
  async finishTour(): Promise<string[]> {
    const titles: string[] = [];
    const title = this.page.locator(".tour .step-title");
    await title.waitFor();
    while (await this.run(() => foundry.nue.Tour.tourInProgress)) {
      await expect(title).not.toHaveText(titles.at(-1) ?? "");
      titles.push(await title.innerText());
      await this.page.locator(".tour [data-action=next]").click();
    }
    return titles;
  }

  async open(uuid: string): Promise<Locator> {
    await this.page.waitForFunction((id) => id.startsWith("Compendium") || foundry.utils.fromUuidSync(id), uuid);
    const id = await this.run(async (each) => {
      const { sheet } = await foundry.utils.fromUuid(each);
      await sheet.render({ force: true });
      sheet.bringToFront();
      return sheet.id;
    }, uuid);
    return this.page.locator(`[id="${id}"]`);
  }

  async closeWindows(): Promise<void> {
    await this.run(async () => {
      const windows = [...foundry.applications.instances.values()].filter((app) => app.hasFrame);
      await Promise.all(windows.map((app) => app.close({ animate: false })));
    });
  }

  async close(window: Locator): Promise<void> {
    await window.locator(".window-header [data-action=close]").click();
    await expect(window).toHaveCount(0);
  }

  /** Picks from the menu in a window's header. */
  async useHeaderControl(window: Locator, label: string): Promise<void> {
    await window.locator(".window-header [data-action=toggleControls]").click();
    await window.locator(".controls-dropdown").or(window.page().locator("#context-menu")).getByText(label).click();
  }

  /** Says yes to one of Foundry's own questions, such as whether to delete. */
  async agree(): Promise<void> {
    await this.page.locator("dialog [data-action=yes]").click();
  }

  async confirm(): Promise<void> {
    await this.dialog.locator("button[type=submit]").click();
    await expect(this.dialog).toHaveCount(0);
  }

  /** Ticks an option of the open dialog by its label, unfolding its list if need be. */
  async choose(label: string | RegExp, within = this.dialog): Promise<void> {
    const option = within.locator("label").filter({ hasText: label }).first();
    const fold = within.locator("[data-list-tool=fold][aria-expanded=false]");
    await option.or(fold).first().waitFor();
    for (let left = await fold.count(); left > 0 && (await option.count()) === 0; left--) {
      await fold.first().click();
      await expect(fold).toHaveCount(left - 1);
    }
    await option.click();
  }

  async dragFromPack(pack: string, name: string, onto: Locator): Promise<void> {
    const id = await this.run(async (key) => {
      const [app] = game.packs.get(key).apps.length ? game.packs.get(key).apps : [];
      const shown = app ?? new foundry.applications.sidebar.apps.Compendium({ collection: game.packs.get(key) });
      await shown.render({ force: true, position: { left: 0, top: 60, width: 270 } });
      return shown.id;
    }, `sorceries.${pack}`);
    const window = this.page.locator(`[id="${id}"]`);
    for (const shut of await window.locator(".folder:not(.expanded) > .folder-header").all()) await shut.click();
    await window.locator("[data-entry-id]").filter({ hasText: name }).first().dragTo(onto);
    await this.close(window);
  }

  async dragFromSidebar(tab: string, name: string, onto: Locator): Promise<void> {
    await (await this.sidebar(tab)).locator("[data-entry-id]").filter({ hasText: name }).first().dragTo(onto);
    await this.sidebar("chat");
  }

  async dragFolder(tab: string, name: string, onto: Locator): Promise<void> {
    await (await this.sidebar(tab)).locator(".folder-header").filter({ hasText: name }).dragTo(onto);
    await this.sidebar("chat");
  }

  /** Answers the file browser that is open. */
  async pickFile(path: string): Promise<void> {
    await this.page.locator(".application [name=file]").fill(path);
    await this.page.keyboard.press("Enter");
  }

  /** Types into a rich text editor, and saves it unless told not to. */
  async writeIn(editor: Locator, text: string, { save = true } = {}): Promise<void> {
    await editor.hover();
    await editor.locator("button.toggle").click();
    await editor.locator(".ProseMirror").pressSequentially(text);
    if (save) await editor.locator("[data-action=save]").click();
  }

  /** Fixes this user's next dice: `willRoll(d(20, 7), d(6, 3, 4))`. */
  async willRoll(...dice: number[][]): Promise<void> {
    await this.run((uniforms) => {
      globalThis.fairDice ??= CONFIG.Dice.randomUniform;
      CONFIG.Dice.randomUniform = () => uniforms.shift() ?? globalThis.fairDice();
    }, dice.flat());
  }

  /** Types faces into the window that Foundry opens for manual dice. */
  async enterDice(...faces: number[]): Promise<void> {
    const resolver = await this.page.locator(".roll-resolver").elementHandle();
    for (const [index, box] of (await resolver!.$$("input[type=number]")).entries())
      await box.fill(String(faces[index]));
    await (await resolver!.$("button[type=submit]"))!.click();
    await resolver!.waitForElementState("hidden");
  }

  /** Changes one of the system's settings for the world. */
  async setSetting(key: string, value: unknown): Promise<void> {
    await this.do(([name, to]) => game.settings.set("sorceries", name, to), [key, value]);
  }

  async setMode(mode: Mode): Promise<void> {
    await this.run(async (name) => {
      if (game.release.generation < 14) await game.settings.set("core", "rollMode", `${name}roll`);
      else await game.settings.set("core", "messageMode", name);
    }, mode);
  }

  async setTheme(theme: "light" | "dark"): Promise<void> {
    await this.page.emulateMedia({ colorScheme: theme });
    await expect(this.page.locator("body")).toHaveClass(new RegExp(`theme-${theme}`));
  }

  /** Targets the tokens of these actors, and no others. */
  async target(...uuids: string[]): Promise<void> {
    for (const uuid of uuids) await this.page.waitForFunction((id) => foundry.utils.fromUuidSync(id), uuid);
    await this.run((wanted) => {
      for (const { object, actor } of game.scenes.active.tokens) {
        object?.setTarget(wanted.includes(actor?.uuid), { releaseOthers: false });
      }
    }, uuids);
  }

  /** Runs an action as a macro would. Gives the card's id, or `null` if it was refused. */
  async act(action: string, actor: string | null, choices: object = {}): Promise<string> {
    if (actor) await this.page.waitForFunction((id) => foundry.utils.fromUuidSync(id), actor);
    return this.run(
      async ([id, uuid, made]) => {
        const card = await game.system.api.act(id, uuid && foundry.utils.fromUuidSync(uuid), made);
        return card?.id ?? null;
      },
      [action, actor, choices] as const,
    );
  }

  /** A property of a document, as this user's browser has it now. */
  read(uuid: string, path: string): Promise<any> {
    return this.run(
      ([id, key]) => {
        const value = foundry.utils.getProperty(foundry.utils.fromUuidSync(id) ?? {}, key);
        return value instanceof Set ? [...value] : JSON.parse(JSON.stringify(value ?? null));
      },
      [uuid, path],
    );
  }

  /** Waits until a document's properties have these values in this user's browser. */
  async sees(uuid: string, expected: Record<string, unknown>): Promise<void> {
    const paths = Object.keys(expected);
    const read = async () =>
      Object.fromEntries(await Promise.all(paths.map(async (p) => [p, await this.read(uuid, p)])));
    await expect.poll(read, { intervals: [20, 50, 100] }).toEqual(expected);
  }

  async update(uuid: string, changes: object): Promise<void> {
    await this.do(([id, data]) => foundry.utils.fromUuidSync(id).update(data), [uuid, changes]);
  }

  /** Creates a world document, and gives its uuid. `rights` maps users' names to ownership levels. */
  create(kind: string, data: object, rights: Record<string, number> = {}): Promise<string> {
    return this.run(
      async ([name, source, levels]) => {
        const ids = Object.entries(levels).map(([user, level]) => [game.users.getName(user)?.id ?? user, level]);
        const ownership = ids.length > 0 ? { ownership: Object.fromEntries(ids) } : {};
        return (await CONFIG[name].documentClass.create({ ...source, ...ownership })).uuid;
      },
      [kind, data, rights] as const,
    );
  }

  /** Imports a compendium's entry by name, and gives the copy's uuid. */
  async import(pack: string, name: string, owner?: string): Promise<string> {
    const [kind, source] = await this.run(
      async ([key, wanted]) => {
        const { documentName, index } = game.packs.get(key);
        const original = await foundry.utils.fromUuid(index.find((entry) => entry.name === wanted).uuid);
        return [documentName, game.collections.get(documentName).fromCompendium(original)];
      },
      [`sorceries.${pack}`, name],
    );
    return this.create(kind, source, owner ? { [owner]: 3 } : {});
  }

  /** Duplicates a document as the sidebar does, and gives the copy's uuid. */
  duplicate(uuid: string): Promise<string> {
    return this.run(async (id) => {
      const original = foundry.utils.fromUuidSync(id);
      return (await original.clone({ name: `${original.name} (Copy)` }, { save: true, addSource: true })).uuid;
    }, uuid);
  }

  /** Puts a token on the scene, and gives the uuid of the token's actor. */
  placeToken(actor: string, data: object = {}): Promise<string> {
    return this.run(
      async ([uuid, extra]) => {
        const scene = game.scenes.active;
        const token = await foundry.utils
          .fromUuidSync(uuid)
          .getTokenDocument({ x: 200 + 100 * scene.tokens.size, y: 200 });
        const [placed] = await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...extra }]);
        return placed.actor.uuid;
      },
      [actor, data] as const,
    );
  }

  /** The uuid of one of an actor's items. */
  itemOf(actor: string, name: string): Promise<string> {
    return this.run(([uuid, wanted]) => foundry.utils.fromUuidSync(uuid).items.getName(wanted).uuid, [actor, name]);
  }
}
