// Every world that format 1 saved, opened through the real migrations. Each game tests what is its own besides.
import { describe, test } from "vitest";
import { isHeld, overrulableSteps, peekAtCard, rulingOn } from "../../src/engine/index.ts";
import { type Card, checkCards, expect, GAMES, installGame, openSaved, type Table } from "../memory/index.ts";
import { SAVED_WORLDS, savedWorld } from "../support/saved-worlds.ts";

for (const id of GAMES) await installGame(id);

/** Without spaces, or the weapon that Sorcerer's cards once named for a blow that had none. */
const squashed = (text: string) => text.replaceAll(/\s|(?<=Takes damage): Fists/g, "");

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
  "format-1-sorcerer-in-play.json": ["6 Lasting penalty (Thug (4))"],
};

const refusalsAt = ({ gm, p1, p2 }: Table) => [gm, p1, p2].flatMap(({ notices }) => notices);

describe.each(SAVED_WORLDS)("%s", (file) => {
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
      await card.press("Undo");
      expect(card.text).toContain("Undone by");
    }
    const expected = (LEFT_AS_IT_WAS[file] ?? []).map((names) => `Left as it was: ${names}.`);
    expect(standing.flatMap(({ view }) => view.missed ?? [])).toEqual(expected);
  });
});

describe.each(GAMES)("%s's evening in play", (id) => {
  const open = () => openSaved(savedWorld(`format-1-${id}-in-play.json`));

  test("every card reads as it did to each user", () => {
    const table = open();
    for (const [user, cards] of Object.entries<any>(savedWorld(`format-1-${id}-in-play.cards.json`))) {
      const found = table.seat(user).cards.map(({ id: card, text }) => [card, squashed(text)]);
      const expected = Object.entries<any>(cards).map(([card, { text }]) => [card, squashed(text)]);
      expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
    }
  });

  test("every open request can be answered, and every held card revealed", async () => {
    const waiting = cardsOf(open()).flatMap(({ id: card, record }) =>
      record.steps.flatMap((step, place) => {
        const isWaiting = step.state === "open" || (step.state === "thrown" && isHeld(record, step));
        return isWaiting && !record.undoneBy ? [{ card, place, state: step.state }] : [];
      }),
    );
    expect(new Set(waiting.map(({ state }) => state))).toEqual(new Set(["open", "thrown"]));
    for (const { card: cardId, place, state } of waiting) {
      const table = open();
      const card = table.gm.cardFor(cardId);
      await (state === "open" ? card.answer(place) : card.reveal());
      expect.soft([refusalsAt(table), card.record.steps[place].state], card.text).toEqual([[], "applied"]);
      checkCards(table);
    }
  });

  test("a GM can still overrule each card, here to what it was", async () => {
    const table = open();
    for (const card of table.gm.cards.filter(({ record }) => !record.undoneBy).reverse()) {
      for (const place of overrulableSteps(card.record).reverse()) {
        const step = card.record.steps[place];
        await card.overrule(rulingOn(step), place);
        expect.soft([step.action, ...table.gm.notices.splice(0)]).toEqual([step.action]);
      }
      await card.undo();
    }
  });
});
