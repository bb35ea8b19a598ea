// What must hold in every game's wizard.
import { expect, d, type Seat, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";

const TYPES = {
  street: "streetMage",
  sorcerer: "sorcererSorcerer",
  ancient: "ancientSorcerer",
  openquest: "openquestCharacter",
  awakening: "awakeningNeonate",
};
const WALKS = Number(process.env.WALKS ?? 1);
const wizardOf = (seat: Seat) => seat.page.locator(".sorceries.wizard");

/** Opens a game's wizard on a draft that was left part-way. */
async function resume(seat: Seat, id: string, draft: object): Promise<void> {
  await seat.do((drafts) => game.user.setFlag("sorceries", "drafts", drafts), {
    [`${id}-wizard-new`]: JSON.stringify(draft),
  });
  await seat.useTool("newCharacter", id);
}

/** Gives the first actor that it made. */
async function randomCharacter(seat: Seat, about: string): Promise<any> {
  const before = await seat.run(() => (ui.notifications.clear(), [...game.actors.keys()]));
  await wizardOf(seat).locator("[data-action=randomCharacter]").dispatchEvent("click");
  await seat.page.waitForFunction(() => !document.querySelector(".wizard") || document.querySelector(".notification"));
  expect(await seat.notices.allInnerTexts(), about).toEqual([]);
  await seat.page.locator(".actor-sheet").first().waitFor();
  await seat.closeWindows();
  return seat.run((ids) => game.actors.find(({ id }) => !ids.includes(id))?.toObject(), before);
}

/** Runs in the browser. Uses the open wizard's controls at random, going back as well as on. */
async function wander(seed: number): Promise<void> {
  const below = (limit: number) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % limit;
  const root = document.querySelector(".wizard")!;
  const onward = ".progress li:has([aria-current]) + li button";
  const kinds = [onward, onward, "[data-action=randomise]", "[data-action=goTo]", ".body :is([name], button)"];
  for (let moves = below(60); moves > 0; moves--) {
    const selector = kinds[Math.min(below(9), 4)]!;
    const all = [...root.querySelectorAll<any>(selector)].filter((each) => !each.disabled);
    const control = all[below(all.length || 1)];
    if (!control) continue;
    if (control.matches("select")) control.selectedIndex = below(Math.min(control.length, 8));
    else if (control.matches("[data-whole]")) control.value = ["1", "3", "7", "18", "100", "101", "", "x"][below(8)];
    else if (control.matches("[type=text], textarea")) control.value = ["", " ", "Ada", "<b>{x}</b>"][below(4)];
    else control.click();
    if (control.matches("select, [type=text], textarea")) control.dispatchEvent(new Event("change", { bubbles: true }));
    await foundry.applications.instances.get(root.id).render();
    while (root.ariaBusy) await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

test("what is typed outlasts a reload, even in the focused box on a slow line @host @v14", async ({ p1 }) => {
  const boxes = {
    street: [{ step: 2 }, "descriptor"],
    sorcerer: [{ step: 1 }, "kicker"],
    ancient: [{ step: 3 }, "name"],
    openquest: [{ step: 4 }, "looks"],
    awakening: [{}, "past"],
  } as const;
  for (const [id, [draft]] of Object.entries(boxes)) {
    await resume(p1, id, draft);
    await p1.closeWindows();
  }
  await p1.do(() => previewHost.setLatency(60_000, 60_000));
  for (const [id, [, name]] of Object.entries(boxes)) {
    await p1.useTool("newCharacter", id);
    await p1.page.locator(`.wizard.${id} [name=${name}]`).pressSequentially(`My ${id}`);
  }
  await p1.reload();
  await p1.do(() => previewHost.setLatency(20, 150));
  for (const [id, [, name]] of Object.entries(boxes)) {
    await p1.useTool("newCharacter", id);
    await expect(p1.page.locator(`.wizard.${id} [name=${name}]`)).toHaveValue(`My ${id}`);
  }
  // Another browser has only what the server was told.
  await p1.page.locator("[name=past]").press("End");
  await p1.page.locator("[name=past]").pressSequentially(", and more", { delay: 30 });
  const stored = () => p1.run(() => Object.values(game.user.getFlag("sorceries", "drafts")).join());
  await expect.poll(stored).toContain("My awakening, and more");
  await expect.poll(stored).toContain("My street");
  await p1.do(() => previewHost.setLatency(0, 0));
});

test("Random character mends a draft that no longer holds together @v14", async ({ gm, p1 }) => {
  const spells = await gm.run(() =>
    game.packs
      .get("sorceries.street-grimoires")
      .index.filter(({ type }) => type === "streetSpell")
      .map(({ uuid }) => uuid),
  );
  const thin = { name: "Pamphlet", type: "streetGrimoire", system: { spells: spells.slice(0, 4) } };
  await gm.create("Item", thin, { default: 2 });
  await p1.useTool("newCharacter", "street");
  await p1.choose("Dead Air", wizardOf(p1));
  await wizardOf(p1).locator("[type=submit][aria-disabled=false]").click();
  await p1.willRoll(d(12, 12, 11, 10), d(6, 6), [0.01, 0.01, 0.01]);
  await wizardOf(p1).locator("[data-action=randomise]").click();
  await expect(wizardOf(p1).locator(".rolled strong").first()).toHaveText("18");
  await wizardOf(p1).getByRole("button", { name: "Back" }).click();
  await p1.choose("Pamphlet", wizardOf(p1));
  const { system, items } = await randomCharacter(p1, "a thinner grimoire");
  expect([system.abilities, items.length]).toEqual([{ body: 18, intellect: 17, psyche: 16 }, 3]);

  const schools = await p1.run(() => game.packs.get("sorceries.ancient-schools").index.map(({ uuid }) => uuid));
  const drafts: [string, object, object][] = [
    ["street", { grimoire: "Item.goneGoneGoneGone", name: " " }, { name: expect.not.stringMatching(/^Mage$/) }],
    ["ancient", { tier: "terrestrial", schools: ["Item.goneGoneGoneGone", ...schools] }, { items: [{}] }],
    ["sorcerer", { stamina: 500, will: 4, quick: false, power: 101, traded: 200 }, { system: { will: 4 } }],
    ["openquest", { way: "dice", faces: [[1]], calling: "sorcerer", spellFaces: [[99]] }, {}],
    [
      "awakening",
      { card0: "major-1", card1: "major-1r", card6: "major-1", awakeningBond0: "cups-2", card3: "none" },
      {
        items: [{}, {}, {}],
        system: { spread: { past: { cards: ["major-1", expect.anything(), expect.anything()] } } },
      },
    ],
  ];
  for (const [id, draft, expected] of drafts) {
    await resume(p1, id, draft);
    expect(await randomCharacter(p1, id)).toMatchObject({ type: TYPES[id], ...expected });
  }
});

for (const [id, type] of [...Object.entries(TYPES), ["sidekick", "awakeningSidekick"], ["demon", "sorcererDemon"]]) {
  test(`Random character ends any walk through the ${id} wizard @v14`, async ({ gm, p1 }) => {
    const master = id === "demon" && (await gm.create("Actor", { name: "M", type: TYPES.sorcerer }, { Player1: 3 }));
    const open = async () => {
      if (id in TYPES) return p1.useTool("newCharacter", id);
      if (master) return (await p1.open(master)).locator("[data-action=openBuilder]").dispatchEvent("click");
      await p1.useTool("table", "awakening");
      await p1.page.locator("[data-action=newSidekick]").click();
    };
    for (let seed = 1; seed <= WALKS; seed++) {
      await open();
      await wizardOf(p1).waitFor();
      await p1.run(wander, seed * 7919);
      expect(await randomCharacter(p1, `seed ${seed}`)).toMatchObject({ type });
      if (type.startsWith("awakening")) await gm.act("awakening.chapterEnd", null);
    }
  });
}

test("a wizard that will need a GM says so at once, and follows the GM coming and going @v14", async ({
  table,
  gm,
  p1,
}) => {
  const own: Record<string, string> = {};
  for (const [id, type] of Object.entries(TYPES))
    own[id] = await gm.create("Actor", { name: id, type }, { Player1: 3 });
  for (const id of Object.keys(TYPES)) {
    await (await p1.open(own[id])).locator("[data-action=openWizard]").first().dispatchEvent("click");
    await p1.useTool("newCharacter", id);
  }
  const warned = wizardOf(p1).filter({ hasText: "No GM is online" });
  await expect(wizardOf(p1)).toHaveCount(10);
  await expect(warned).toHaveCount(0);
  await table.leave(gm);
  await expect
    .poll(() => warned.evaluateAll((all) => all.map(({ id }) => id.split("-").slice(2, 5).join(" ")).toSorted()))
    .toEqual(
      [
        ...Object.keys(TYPES).map((id) => `${id} wizard new`),
        "awakening wizard Actor",
        "sorcerer wizard Actor",
      ].toSorted(),
    );
  await looksRight(p1, warned.last(), "core-wizard-no-gm");
  await table.seat("Gamemaster");
  await expect(warned).toHaveCount(0);
});
