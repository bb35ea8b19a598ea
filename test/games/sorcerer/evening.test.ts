import { expect, Fight } from "../../memory/index.ts";
import { growthLog } from "../../memory/record.ts";
import { chronicle, d10, facesMarked, pool, sizesOn, test, thug } from "./helpers.ts";

test("a whole evening, from the first Binding to the end of a Kicker", async ({ gm, p1, p2 }) => {
  const uuidOf = (wanted: string) => gm.world.all("Actor").find(({ name }) => name === wanted).uuid;

  // A player with default rights makes a sorcerer and binds her first demon.
  const first = { demonName: "Moth", type: "parasite", abilities: ["specialDamage"], conferred: ["vitality"] };
  gm.willRoll(pool(5, 9, 8), pool(3, 5), pool(5, 2), pool(3, 7));
  await p1.act("sorcerer.create", null, {
    name: "Ada",
    stamina: 3,
    will: 5,
    lore: 2,
    kicker: "The grave is empty",
    ...first,
  });
  const [ada, moth] = [uuidOf("Ada"), uuidOf("Moth")];
  expect(p1.user.character.uuid).toBe(ada);
  p1.sees(ada, { "system.humanity": 4, "system.cover": 5 });
  p1.sees(moth, { hasPlayerOwner: false, "system.master": ada, "system.binding": 2, "system.power": 3 });

  // The other makes one too, and takes a weapon from the compendium.
  await p2.act("sorcerer.create", null, { name: "Bo", stamina: 4, will: 3, demonName: "Soot" });
  const bo = uuidOf("Bo");
  await gm.delete(uuidOf("Soot"));
  await p2.give(bo, "sorcerer-gear", "Knife");

  // They argue, and the GM adds a die to Ada's roll.
  const argument = (await p1.open("sorcerer.roll", ada)).choose(/^Bo$/).choose("Price −1");
  expect(await argument.text()).toContain("Will 5, −1 Price");
  p1.willRoll(d10(8, 7, 2, 1));
  await argument.confirm();
  await gm.card.press("Adjust");
  await gm.dialog.set({ favour: 1 }).confirm();
  p2.willRoll(d10(6), d10(8, 5, 5));
  await p2.card.press(/^Will$/);
  expect(gm.card.text).toContain("2 victories for Ada");
  expect([facesMarked(gm.card, "struck"), facesMarked(gm.card, "counted")]).toEqual([
    [8, 8],
    [7, 6],
  ]);

  // Ada describes a second demon, then Contacts, Summons and Binds it.
  await p1.act("sorcerer.createDemon", null, { demonName: "Vesper" });
  const vesper = uuidOf("Vesper");
  const ritual = async (verb: string, dice: number, carry?: string) => {
    const dialog = (await p1.open(`sorcerer.${verb}`, ada)).choose("Vesper");
    if (carry) dialog.choose(carry);
    p1.willRoll(pool(dice, 9), pool(4, 9));
    gm.willRoll(pool(2, 4), pool(2, 3));
    await dialog.confirm();
    await p1.card.press("Roll Humanity");
    expect(p1.card.text).toContain("Ada keeps their Humanity");
  };
  await ritual("contact", 4, "+2 Will");
  await ritual("summon", 1);
  gm.sees(vesper, { "system.presence": "present" });
  await ritual("bind", 5);
  gm.sees(vesper, { "system.master": ada });

  // A fight: all declare, the GM locks, and the highest roll goes first.
  const foe = await thug(gm, { stamina: 3 });
  const fight = await Fight.of(gm, [], { started: false });
  await (await gm.open("sorcerer.declare", foe)).choose("Attack").choose(/^Bo$/).confirm();
  await (await p2.open("sorcerer.declare", bo)).choose("Attack").choose("Thug").confirm();
  await (await p1.open("sorcerer.declare", ada)).choose("Aim").confirm();
  await (await p1.open("sorcerer.declare", ada)).choose("Full defence").confirm();
  gm.willRoll(d10(10, 9, 2), d10(8, 7, 6, 1));
  await (await gm.open("sorcerer.lock", null)).confirm();
  expect(fight.order).toEqual(["Thug", "Bo", "Ada"]);

  // Bo keeps his action and is hit. The wound goes to the thug's defence.
  await gm.act("sorcerer.resolve", foe);
  p2.willRoll(d10(3));
  await p2.card.press("Keep my action");
  gm.sees(bo, { "system.next": 2, "system.lasting": 1 });
  await p2.act("sorcerer.resolve", bo);
  gm.willRoll(pool(6, 5));
  await gm.card.press(/^Stamina/);
  expect(sizesOn(gm.card)).toEqual([4, 6]);
  gm.sees(foe, { "system.next": 3, "system.lasting": 3 });
  gm.sees(bo, { "system.next": 0, "system.lasting": 1 });

  // Everyone rests while Needs fall due, and Ada feeds Moth.
  await gm.update(bo, { "system.lasting": 5 });
  const rest = (await gm.open("sorcerer.partyRest", null)).choose("Time passes for demons");
  expect(await rest.text()).toContain("Lasting wounds 5 → 2");
  await rest.confirm();
  p2.sees(bo, { "system.lasting": 2 });
  await p1.act("sorcerer.feed", ada, { targets: [moth] });
  expect([moth, vesper].map((uuid) => gm.read(uuid, "system.fed"))).toEqual([true, false]);

  // Ada's Kicker is resolved.
  p1.willRoll(pool(4, 9), pool(2, 3));
  await (await p1.open("sorcerer.kicker", ada)).set({ kicker: "He wants his coat back" }).choose("Lore").confirm();
  gm.sees(ada, { "system.lore": 3, "system.humanity": 4, "system.kicker": "He wants his coat back" });
  expect(growthLog(p1, ada)).toEqual(["Bound Vesper", "Resolved the Kicker: The grave is empty", "Raised Lore by 1"]);

  // The thug dies, Bo hands over his knife, and the GM ends the evening.
  await gm.act("sorcerer.die", foe);
  await p2.act("core.give", bo, { item: p2.itemOf(bo, "Knife"), to: ada });
  const { open, secret } = await chronicle(gm);
  expect(open).toEqual([
    "Cast",
    "Ada Contacted Vesper",
    "Ada Summoned Vesper",
    "Won",
    "Ada resolved their Kicker",
    "Bound",
    "Ada Bound Moth",
    "Bo Bound Soot",
    "Ada Bound Vesper",
    "Learned",
    "Ada raised their Lore",
    "Given",
    "Bo gave Knife to Ada",
    "Who fell",
    "Thug dies.",
  ]);
  expect(secret).toEqual([
    "Bound",
    "Ada Bound Moth. The master leads by 2.",
    expect.stringMatching(/^Bo Bound Soot\. .* leads/),
    "Ada Bound Vesper. The master leads by 1.",
  ]);
});
