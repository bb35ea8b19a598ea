import { everyActor, isPrivate } from "../../../src/engine/index.ts";
import { allDraws, drawsOut, isFaceDown } from "../../../src/games/awakening/chronicle/draws.ts";
import { CARDS, upright } from "../../../src/games/awakening/tarot/cards.ts";
import { cardId, DECK_ID } from "../../../src/games/awakening/tarot/deck.ts";
import { dealsIn, withoutRepeats } from "../../../src/games/awakening/tarot/places.ts";
import type { Campaign } from "../campaign.ts";
import {
  type Cast,
  DISGUISE,
  enter,
  enterDisguised,
  enterHidden,
  give,
  HIDDEN_NPC,
  itemOfType,
  number,
  type Secret,
  word,
} from "../cast.ts";

const LABEL = "Sealed";

const PRIVATE_DRAW: Secret = {
  ...word("the GM's private draw", LABEL),
  isKept: ({ records, world }) =>
    allDraws(world).every((draw) => isFaceDown(draw) || !draw.label.includes(LABEL)) &&
    [...records.values()].every((record) => {
      const [{ action, choices }] = record.steps;
      return choices.label === LABEL ? isPrivate(record) : !(record.undoneBy && /read|End$/.test(action));
    }),
};

/** Check 6. A card is in the deck or on the table, which shows one that was picked again only where it now lies. */
function misplacedCards({ world }: Campaign): string[] {
  const inDeck = CARDS.filter((card) => world.find(`Cards.${DECK_ID}`).cards.get(cardId(card)).drawn === false);
  const onTable = withoutRepeats(drawsOut(world));
  const places = new Map(CARDS.map((card) => [card, 0]));
  for (const card of [...inDeck, ...onTable.flatMap(({ cards }) => cards.map(upright))])
    places.set(card, places.get(card)! + 1);
  return [...places].flatMap(([card, count]) =>
    count === 1 ? [] : `tarot: ${count > 1 ? "in two places" : "nowhere"}: ${card}`,
  );
}

const by = (path: string, amount: number) => [{ path: `system.${path}`, by: amount }];
const CONDITIONS = [
  { name: "Slowed", changes: by("modifiers.rolls", -2), unit: "rounds", amount: "1d4" },
  { name: "Bound", cannotAct: true, save: "nerve9", unit: "scene" },
  { name: "Addled", changes: by("knowledge", -1), unit: "hours", amount: "12", avoidedBy: "audacity9" },
  { name: "Bright", changes: by("attributes.iq.max", 2), unit: "rest", avoidedBy: "iq12" },
  { name: "Fierce", changes: by("modifiers.damage", 1), unit: "source" },
];
const TRIGGERS = {
  awakeningSpell: ["targets", "failedSave", "user"],
  awakeningItem: ["hit", "targets", "user", "worn"],
  awakeningAffinity: ["worn"],
};

/** A spell, a weapon and an Affinity of the GM's own. The spell can always be switched off. */
async function giveHomeMade({ gm, world, luck }: Campaign, name: string): Promise<void> {
  const actor = everyActor(world).find((each) => each.name === name || each.prototypeToken.name === name)!;
  for (const [type, triggers] of Object.entries(TRIGGERS)) {
    const own = luck.about(`${name} ${type}`);
    const trigger = own.oneOf("trigger", triggers);
    const carries: object[] = [
      {
        ...own.oneOf(
          "condition",
          CONDITIONS.filter(({ cannotAct }) => !cannotAct || trigger !== "worn"),
        ),
        trigger,
      },
    ];
    if (type === "awakeningSpell")
      carries.push({ name: "Aglow", unit: "spell", trigger: "targets", avoidedBy: "nerve12" });
    await gm.createIn(actor.uuid, "Item", { name: "Home-made", type, system: { carries } });
  }
}

export const cast: Cast = {
  async gather({ gm }) {
    await enter(gm, "awakening-characters", "Ilyas Vellacott", "Player1");
    await enter(gm, "awakening-characters", "Berrin Onwuka", "Player2");
    await gm.placeToken(await gm.create("Actor", { name: "Seg", type: "awakeningSidekick" }, { Player2: 3 }));
    await enter(gm, "awakening-foes", "Wharf Rat");
    await enterDisguised(gm, "awakening-foes", "Canon Merrow", { "system.health": { value: 7450, max: 7490 } });
    await enterHidden(gm, "awakening-foes", "Mother Eel");
    // These make the deck, the chronicle and the GMs' journal, which no Undo takes away.
    const draw = (await gm.act("awakening.draw", null, { secret: true }))!;
    for (const card of [(await gm.act("awakening.chapterEnd", null))!, draw]) {
      await card.undo();
      await gm.delete(card.message.uuid);
    }
    return [DISGUISE, HIDDEN_NPC, PRIVATE_DRAW, number("an NPC's Health", 7300, 7499)];
  },
  async equip(campaign) {
    for (const name of ["Ilyas Vellacott", "Berrin Onwuka"]) await give(campaign, name, "awakeningSpell");
    for (const name of ["Ilyas Vellacott", "Seg", "Wharf Rat", "Lurker"]) await give(campaign, name, "awakeningGear");
    const ilyas = everyActor(campaign.world).find(({ name }) => name === "Ilyas Vellacott")!;
    await campaign.gm.update(ilyas.uuid, { "system.xp": 3 });
    for (const name of ["Ilyas Vellacott", "Berrin Onwuka", "Canon Merrow", "Lurker"])
      await giveHomeMade(campaign, name);
  },
  choices: {
    "awakening.create": ({ seat, luck }) => {
      const cards = dealsIn(seat.world, seat.user.id, "past").flatMap((deal) => deal.cards);
      const spread = luck.has("spread", 0.7) ? { cards, draft: seat.user.id } : {};
      return { name: "Newcomer", sidekick: luck.has("sidekick", 0.3), ...spread };
    },
    "awakening.draw": ({ seat, luck }) => {
      if (!seat.user.isGM) return luck.has("wizard", 0.3) ? { kind: "past", draft: seat.user.id } : {};
      return { label: LABEL, secret: true, ...(luck.has("affinity", 0.4) && { kind: "affinity" }) };
    },
    "awakening.channel": ({ seat }) => (seat.user.isGM ? { secret: true } : {}),
    "awakening.cuff": (taking) => (taking.luck.has("armed", 0.7) && itemOfType("awakeningItem")(taking)) || {},
    "awakening.dismiss": ({ actor }) => {
      const spell = actor.items.contents.find(({ system }) => system.lasting);
      return spell && { item: spell.uuid };
    },
    "awakening.roll": ({ luck }) => (luck.has("secret DC", 0.4) ? { dc: 0 } : {}),
  },
  weights: {
    "awakening.draw": 3,
    "awakening.channel": 2,
    "awakening.cast": 3,
    "awakening.cuff": 2,
    "awakening.dismiss": 3,
    "awakening.grapple": 3,
    "awakening.escape": 4,
    "awakening.release": 2,
    "awakening.gameEnd": 0.3,
  },
  check: misplacedCards,
};
