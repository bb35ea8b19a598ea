import { askForRoll, rulesWithId } from "../../src/engine/index.ts";
import { mage, MANA } from "../e2e/street/cast.ts";
import { expect, Fight, testsOf } from "../memory/index.ts";

const test = testsOf("street");
const KNOCK = { action: "street.cast", choices: { item: "Knock" } };

test("a request names an item for each character, and starts with those who have it", async ({ gm, p1 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  await gm.delete(gm.itemOf(bo, "Knock"));
  await gm.start(() => askForRoll(gm, rulesWithId("street"), KNOCK));
  expect(gm.dialog.values.who).toEqual([ada]);
  expect((await gm.dialog.choose("Bo").preview()).refusal).toContain("Bo has no item called “Knock”");
  await gm.dialog.choose("Bo").confirm();
  await p1.card.press("street.cast", { shift: true });
  gm.sees(ada, { [MANA]: 2 });
});

test("a request lapses with its item, and can still be drawn when it is undone", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const card = await gm.act("core.request", null, { action: KNOCK.action, settled: KNOCK.choices, targets: [ada] });
  await gm.delete(gm.itemOf(ada, "Knock"));
  expect(p1.card.text).toContain("No longer applies");
  expect((await card.undo()).text).toContain("Undone");
});

test("a request for initiative applies only while there is an encounter", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const fight = await Fight.of(gm, [ada], { started: false });
  await gm.act("core.request", null, { action: "street.initiative", targets: [ada] });
  expect(p1.card.buttons).toEqual(["Roll"]);
  await fight.end();
  expect(p1.card.text).toContain("There is no encounter");
});

test("a link's request says what is asked, and its errors name the action", async ({ gm }) => {
  await mage(gm, "Ada", "Player1");
  const ask = (call) => gm.start(() => askForRoll(gm, rulesWithId("street"), call));
  await ask({ action: "street.save", choices: { ability: "psyche" } });
  expect(await gm.dialog.text()).toContain("Psyche");
  await gm.dialog.confirm();
  await ask(KNOCK);
  expect(await gm.dialog.text()).toContain("Knock");
  await gm.dialog.confirm();

  await ask({ action: "street.save", choices: { abilty: "psyche" } });
  await ask({ action: "street.save", choices: { ability: "mind" } });
  expect(gm.notices).toEqual([
    "Save has no choice called “abilty”.",
    expect.stringMatching(/^Check “ability”\. It must be one of these: body, /),
  ]);
});
