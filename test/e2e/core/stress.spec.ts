// Five tabs act and undo at random, with delays, reloads and a GM who drops out. STRESS sets how many times.
import fc from "fast-check";
import { currentPlace, HP, MANA, mage, thug } from "../street/cast.ts";
import { expect, type Seat, test } from "../table/index.ts";

const MOVES = Number(process.env.STRESS ?? 60);
const SEED = Number(process.env.SEED ?? 1);
const MOVES_AT_ONCE = 20;
const PATHS = [HP, MANA, "system.seized", "system.level", "system.hp.max", "system.mana.max", "system.pool.value"];

const move = fc.record({
  seat: fc.nat(4),
  kind: fc.constantFrom(
    "damage",
    "heal",
    "cast",
    "maleficence",
    "seize",
    "downtime",
    "level",
    "undo",
    "undo",
    "answer",
  ),
  pick: fc.nat(1000),
  amount: fc.integer({ min: 1, max: 4 }),
});

/** Runs in the browser. Gives the card's id if an action made one. */
async function play([{ kind, pick, amount }, uuids]) {
  const { act, undo } = game.system.api;
  const choose = (list) => list[pick % list.length];
  const everyone = uuids.map((uuid) => foundry.utils.fromUuidSync(uuid));
  const actor = choose(everyone.filter((each) => each.isOwner));
  if (kind === "answer") return choose(document.querySelectorAll("#chat [data-action=answer]"))?.click();
  if (kind === "undo") {
    const card = choose(game.messages.filter(({ system }) => game.user.isGM || system.user === game.user.id));
    if (card) await undo(card);
    return undefined;
  }
  const targets = [uuids[amount - 1]];
  const choices = {
    cast: { item: actor.items.getName("Brick"), careful: amount > 2, targets },
    maleficence: { targets },
    downtime: {},
    level: {},
  };
  return (await act(`street.${kind}`, actor, choices[kind] ?? { amount }))?.id;
}

/** Runs in the browser. Each number and status as it stands, and what every card stores. */
function snapshot([uuids, paths]) {
  const now = {};
  for (const uuid of uuids) {
    const document = foundry.utils.fromUuidSync(uuid);
    for (const path of paths) now[`${uuid} ${path}`] = foundry.utils.getProperty(document._source, path) ?? 0;
    now[`${uuid} senseless`] = document.effects.filter(({ statuses }) => statuses.has("senseless")).length;
  }
  return { now, stored: game.messages.map(({ system }) => system.toObject()), cards: [...game.messages.keys()] };
}

/** The same, with how far the cards say that each has moved. */
async function audit(seat: Seat, watched: string[][]) {
  const { now, stored, cards } = await seat.run(snapshot, watched);
  const moved = {};
  for (const system of stored) {
    const done = system.steps.flatMap((step) => step.changes ?? []);
    for (const { doc, path, id, by, to, kind } of [...done, ...system.reversal]) {
      const key = `${doc} ${path ?? id}`;
      if (kind === "adjust" || kind === "status") moved[key] = (moved[key] ?? 0) + (by ?? (to ? 1 : -1));
    }
  }
  return { now, moved, unfinished: stored.filter(({ plan }) => plan.length > 0).length, cards };
}

test("every actor ends as its start plus what the cards record @host @v14", async ({ ownWorld }) => {
  test.setTimeout(MOVES * 3000);
  const { table } = await ownWorld();
  const seats: Seat[] = [];
  for (const user of ["Gamemaster", "Gamemaster", "Assistant", "Player1", "Player2"])
    seats.push(await table.join(user));
  const [gm] = seats as [Seat];
  const rich = { hp: { value: 12, max: 12 }, mana: { value: 9, max: 9 } };
  const original = await thug(gm);
  const actors = [await mage(gm, "Ada", "Player1", rich), await mage(gm, "Bo", "Player2", rich)];
  actors.push(await gm.placeToken(original), await gm.placeToken(original));
  const watched = [[...actors, original, await currentPlace(gm, 900)], PATHS];
  const start = await audit(gm, watched);
  const delay = (seat: Seat, salt: number) => seat.do((seed) => previewHost.setLatency(0, 15, seed), SEED + salt);
  await Promise.all(seats.map(delay));

  const made: string[] = [];
  const moves = fc.sample(move, { seed: SEED, numRuns: MOVES, unbiased: true });
  for (let round = 0; round * MOVES_AT_ONCE < MOVES; round++) {
    const batch = moves.slice(round * MOVES_AT_ONCE, (round + 1) * MOVES_AT_ONCE);
    // In turn: both of the Gamemaster's tabs drop part-way, one of them does, and anyone reloads.
    const { pick } = batch[0]!;
    const leavers = [seats.slice(0, 2), [seats[pick % 2]!], [seats[pick % 5]!]][round % 3]!;
    const isReload = round % 3 === 2;
    if (!isReload)
      for (const seat of leavers) await seat.do((n) => previewHost.disconnectAfterWrites(n), 1 + (pick % 11));
    const returning = async () => {
      for (const seat of leavers) await seat.reload().then(() => delay(seat, round));
    };
    const stayers = seats.filter((seat) => !leavers.includes(seat));
    const playing = batch.map((each) => stayers[each.seat % stayers.length]!.run(play, [each, actors]));
    const [cards] = await Promise.all([Promise.all(playing), isReload && returning()]);
    made.push(...cards.filter(Boolean));
    if (!isReload) await returning();
  }

  const expected = ({ moved }) =>
    Object.fromEntries(Object.entries(start.now).map(([k, n]) => [k, n + (moved[k] ?? 0)]));
  await expect(async () => {
    const [end, ...others] = await Promise.all(seats.map((seat) => audit(seat, watched)));
    expect(end.unfinished).toBe(0);
    expect(end.now).toEqual(expected(end));
    expect(end.cards.toSorted()).toEqual(made.toSorted());
    for (const other of others) expect(other.now).toEqual(end.now);
  }).toPass({ timeout: 30_000 });
  expect(made.length).toBeGreaterThan(MOVES / 3);
});
