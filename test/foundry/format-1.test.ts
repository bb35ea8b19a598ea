// Every world that format 1 saved, opened through the real migrations. Each game tests what is its own besides.
import { describe, test, vi } from "vitest";
import { isHeld, isWaiting, overrulableSteps, peekAtCard, rulingOn } from "../../src/engine/index.ts";
import { type Card, checkCards, expect, GAMES, installGame, openSaved, type Table } from "../memory/index.ts";
import { foundryLayer, games } from "../memory/system.ts";
import { comparable, SAVED_WORLDS, savedCards, savedWorld, shouldReadAsSaved } from "../support/saved-worlds.ts";

for (const id of GAMES) await installGame(id);

/** The keys of `system` that format 2 has moved, by type. Each game tests where they went. */
const MOVED =
  /^(?:ancient\w+ blindUntil|awakening\w+ (?:guard|grapple)|openquest\w+ (?:running|castings|shifts|past|coughed))$/;

/** Each card as someone who can see it has it: the GM, unless it is for a player alone. */
function cardsOf(table: Table): Card[] {
  const seen = [table.p2, table.p1, table.gm].flatMap(({ cards }) => cards);
  const byId = new Map(seen.map((card) => [card.id, card]));
  return table.world.all("ChatMessage").flatMap(({ id }) => byId.get(id) ?? []);
}

/** These evenings had hand edits. This is what the release that saved them leaves when it undoes every card. */
const LEFT_AS_IT_WAS = {
  "format-1-awakening-in-play.json": ["1 IQ (Ada)", "2 IQ (Ada)", "2 IQ (Ada)", "1 IQ (Ada)", "1 IQ (Ada)"],
  "format-1-openquest-in-play.json": ["2 MP (Ada)", "1 MP (Ada)", "2 MP (Ada)", "MP (Hermit)"],
  "format-1-sorcerer-in-play.json": ["6 Lasting wounds (Thug (4))"],
};

const refusalsAt = ({ gm, p1, p2 }: Table) => [gm, p1, p2].flatMap(({ notices }) => notices);

function asItShouldBe({ type, system, items, ...source }: any): object {
  const kept = Object.entries(system).filter(([key]) => !MOVED.test(`${type} ${key}`));
  return {
    ...source,
    system: { ...Object.fromEntries(kept), schemaVersion: 2 },
    ...(items && { items: items.map(asItShouldBe) }),
  };
}

describe.each(SAVED_WORLDS)("%s", (file) => {
  test("every actor and item keeps all that it had", () => {
    const { world } = openSaved(savedWorld(file));
    const { actors, items } = savedWorld(file).collections;
    const opened = [...world.all("Actor"), ...world.all("Item")].map((each) => each.toObject());
    expect(opened).toMatchObject([...actors, ...items].map(asItShouldBe));
  });

  test("every card is plain: no shared values, steps that lean on others, or fingerprints", () => {
    const table = openSaved(savedWorld(file));
    const stored = table.world
      .all("ChatMessage")
      .filter(({ type }) => type === "card")
      .map(peekAtCard);
    expect(stored.length).toBeGreaterThan(0);
    expect(JSON.stringify(stored)).not.toMatch(/"(?:shared|like|print)":|"§\d/);
    checkCards(table);
  });

  test("every card can be undone, newest first, as far as it could before", async () => {
    const table = openSaved(savedWorld(file));
    const standing = cardsOf(table).filter(({ record }) => !record.undoneBy);
    for (const card of standing.reverse()) {
      await card.undo({ withLater: true });
      expect(card.text).toContain("Undone by");
    }
    const expected = (LEFT_AS_IT_WAS[file] ?? []).map((names) => `Left as it was: ${names}.`);
    expect(standing.flatMap(({ view }) => view.missed ?? [])).toEqual(expected);
  });
});

describe.each(GAMES.filter((id) => games.get(id).format1))("%s's evening in play", (id) => {
  const open = () => openSaved(savedWorld(`format-1-${id}-in-play.json`));

  test("every card reads as it did to each user", () => {
    const table = open();
    for (const [user, cards] of Object.entries(savedCards(`format-1-${id}-in-play.json`))) {
      const seen = table.seat(user).cards;
      expect(seen.map((card) => card.id).toSorted()).toEqual(Object.keys(cards).toSorted());
      for (const { id: card, text, record } of seen) {
        if (shouldReadAsSaved(record.steps[0].action, text)) expect.soft(comparable(text)).toBe(cards[card]);
      }
    }
  });

  test("every request that still applies can be answered, and every held card revealed", async () => {
    const opened = open();
    const waiting = cardsOf(opened).flatMap(({ id: card, record }) =>
      record.steps.flatMap((step, place) => {
        const waits = isWaiting(opened.world, step) || (step.state === "thrown" && isHeld(record, step));
        return waits && !record.undoneBy ? [{ card, place, state: step.state }] : [];
      }),
    );
    expect(new Set(waiting.map(({ state }) => state))).toEqual(new Set(["open", "thrown"]));
    for (const { card: cardId, place, state } of waiting) {
      const table = open();
      const card = table.gm.cardFor(cardId);
      await (state === "open" ? card.answer(place) : card.reveal());
      expect.soft([refusalsAt(table), card.record.steps[place].state], card.text).toEqual([[], "applied"]);
    }
  });

  test("a GM can still overrule each outcome and cost, here to what it was", async () => {
    const table = open();
    for (const card of table.gm.cards.filter(({ record }) => !record.undoneBy).reverse()) {
      for (const place of overrulableSteps(card.record).reverse()) {
        const step = card.record.steps[place];
        const { verdict, cost } = rulingOn(step);
        if (verdict === "unjudged") continue;
        await card.overrule({ verdict, cost }, place);
        expect.soft([step.action, ...table.gm.notices.splice(0)]).toEqual([step.action]);
      }
      await card.undo({ withLater: true });
    }
  });
});

describe("an unlinked token", () => {
  const saved = () => savedWorld("format-1-openquest-in-play.json");
  const conditionsOn = ({ world }: Table) =>
    world.activeScene.tokens.contents
      .filter(({ actorLink }) => !actorLink)
      .map(({ actor }) => actor.system.conditions.length);

  test("keeps its spells though its scene is imported after the world was migrated", () => {
    const late = saved();
    late.collections.settings.find(({ key }) => key === "sorceries.schemaVersion").value = "2";
    expect(conditionsOn(openSaved(late))).toEqual(conditionsOn(openSaved(saved())));
    expect(conditionsOn(openSaved(late))).toContain(2);
  });

  test("is migrated once, though its old keys stay", () => {
    const { world } = openSaved(saved());
    const tokens = world.activeScene.tokens.contents;
    expect(tokens.some(({ _source }) => _source.delta.system?.running)).toBe(true);
    expect(tokens.flatMap((token) => foundryLayer.migratedOverrides(world, token).corrections)).toEqual([]);
  });

  test("gives back a long text that a card set on it", async () => {
    const world = saved();
    const { scenes, messages } = world.collections;
    const token = scenes[0].tokens.find(({ actorLink }) => !actorLink);
    const doc = `Scene.${scenes[0]._id}.Token.${token._id}.Actor.${token.actorId}`;
    token.delta.system.notes = "x".repeat(100);
    const { _id, system } = messages.findLast((card) => card.type === "card" && !card.system.undoneBy);
    system.steps[0].changes = [{ kind: "set", doc, path: "system.notes", from: "Before", to: { print: -1107726528 } }];
    const { gm } = openSaved(world);
    await gm.cardFor(_id).undo();
    gm.sees(doc, { "system.notes": "Before" });
  });
});

test("a card that has been damaged doesn't stop the others", () => {
  const world = savedWorld("format-1-street-in-play.json");
  const [damaged, ...others] = world.collections.messages.filter(({ type }) => type === "card");
  damaged.system.steps[0] = { action: "street.catastrophe", name: "Ada", choices: {}, facts: {}, faces: "oops" };
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const { gm } = openSaved(world);
  logged.mockRestore();
  expect(others.filter(({ _id }) => !gm.cardFor(_id).record)).toEqual([]);
});
