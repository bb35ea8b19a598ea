import { actionWithId, askForRoll, rulesWithId } from "../../../src/engine/index.ts";
import { d, expect, testsOf } from "../../memory/index.ts";
import { answer, IQ, neonate, npc } from "./support.ts";

const test = testsOf("awakening");

test("each opposed roll has only its own choices", ({ gm: _installed }) => {
  const own = (verb: string) => Object.keys(actionWithId(`awakening.${verb}`).choices).toSorted();
  const shared = ["advantage", "aids", "attribute", "disadvantage"];
  for (const verb of ["oppose", "interrogate"]) expect(own(verb)).toEqual([...shared, "question", "targets"]);
  for (const verb of ["grapple", "escape", "flee"]) expect(own(verb)).toEqual([...shared, "targets"]);
  expect(own("dazzle")).toEqual([...shared, "conditions", "question", "targets"].toSorted());
  expect(own("cuff")).toEqual([...shared, "item", "targets"]);
  expect(own("first")).toEqual(["advantage", "aids", "combat", "disadvantage", "targets"]);
});

test("an Interrogation gets an answer, at a price if the GM allows a near miss", async ({ gm, p1 }) => {
  const charm = { name: "Charm", type: "awakeningAffinity", system: { modifier: 4, opposing: -4 } };
  const [ada, knight] = [await neonate(gm, "Ada", "Player1", [charm]), await npc(gm, "Knight", 4)];
  p1.willRoll(d(6, 1, 2), d(6, 3, 3));
  await p1.act("awakening.interrogate", ada, { targets: [knight], aids: [gm.itemOf(ada, "Charm")], advantage: 3 });
  expect(p1.card.text).toContain("3 +2 Audacity +8 Advantage = 13");
  await answer(gm, 6, 5);
  expect(gm.card.buttons).toContain("Draw a card");
  expect(p1.card.buttons).toContain("Ask another");

  await p1.act("awakening.interrogate", ada, { targets: [knight] });
  await gm.card.press("Options…");
  gm.willRoll(d(6, 2, 3));
  await gm.dialog.choose("A near miss").confirm();
  await p1.card.press("Pay 1 IQ");
  expect(p1.card.text).toContain("The question gets an answer");
  p1.sees(ada, { [IQ]: 1 });
});

test("only a GM lets a character stand on their Legend", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  expect(await p1.act("awakening.legend", ada)).toBeNull();
  await gm.act("awakening.legend", ada);
  expect(p1.card.text).toContain("They have heard of Ada");
});

test("a hidden DC reaches no player", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await gm.start(() => askForRoll(gm, rulesWithId("awakening")));
  await gm.dialog
    .choose(/^Nerve/)
    .choose(/^DC 17$/)
    .choose("Keep the DC hidden")
    .confirm();
  expect(p1.card.buttons).toEqual(["Roll", "Options…"]);
  await p1.card.press("Options…");
  expect(await p1.dialog.text()).not.toMatch(/DC 17|Partial/);
  p1.willRoll(d(6, 6, 6));
  await p1.dialog.confirm();
  expect(p1.card.text).toMatch(/Partial success.*Double 6s/);
  expect(gm.card.text).toMatch(/The Worldkeeper's secret ?17/);
  expect(p1.card.text).not.toContain("17");

  p1.willRoll(d(6, 5, 4));
  await p1.act("awakening.roll", ada, { dc: 0 });
  expect(p1.card.text).toContain("Waiting for the GM");
  await gm.card.press(/^6$/);
  expect(p1.card.text).toContain("Strong success");
  expect(p1.card.text).not.toContain("DC 6");
});

test("an NPC's Knowledge reaches no player", async ({ gm, p1 }) => {
  const [ada, canon] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Canon", 5)];
  await gm.act("awakening.oppose", canon, { targets: [ada] });
  expect(p1.card.text).toContain("Must beat");
  expect(p1.card.text).not.toContain("Knowledge");
  expect(gm.card.html).toContain('class="die');
  expect(p1.card.html).not.toContain('class="die');

  const preview = await (await p1.open("awakening.oppose", ada, { targets: [canon] })).preview();
  expect(preview.odds).toBeUndefined();
  expect(preview.notes).toEqual([expect.stringContaining("You don't know their score")]);
});
