// Plays one campaign, with every check.
import { setImmediate } from "node:timers/promises";
import { Campaign } from "./campaign.ts";
import { drawCards } from "./checks/drawing.ts";
import { checkConditions } from "./checks/lapses.ts";
import { checkRestored, undoEverything } from "./checks/restored.ts";
import { Luck } from "./luck.ts";
import { act } from "./moves/acting.ts";
import * as cards from "./moves/cards.ts";
import * as conditions from "./moves/conditions.ts";
import * as crowds from "./moves/crowds.ts";
import * as record from "./moves/record.ts";
import { tickClocks } from "./moves/factions.ts";
import * as table from "./moves/table.ts";
import * as things from "./moves/things.ts";
import type { Stage } from "./stage.ts";

/** All that there is to a campaign. Each move is a seed, which decides what is done and how the dice fall. */
export interface Script {
  seed: number;
  moves: number[];
  /** The kind of each move, for a campaign that must stay the same as kinds are added. */
  kinds?: (Move["play"] | undefined)[];
}

interface Move {
  play: (campaign: Campaign, luck: Luck) => Promise<void>;
  weight: number;
  /** It puts things as a person says, and not as the rules do. */
  isFiat?: boolean;
  movesClock?: boolean;
  /** Only some campaigns have it, since check 2 must overlook whatever it touches. */
  isByHand?: boolean;
}

/** A move's luck goes by its place here, so a new kind goes last. */
const MOVES: Move[] = [
  { play: act, weight: 44 },
  { play: cards.answer, weight: 22 },
  { play: cards.takeUpOffer, weight: 6 },
  { play: cards.interfere, weight: 1.5 },
  { play: cards.reveal, weight: 3 },
  { play: cards.overrule, weight: 5, isFiat: true },
  { play: cards.undo, weight: 5, isFiat: true },
  { play: table.fight, weight: 6, movesClock: true },
  { play: table.passTime, weight: 2, movesClock: true },
  { play: table.typeInBar, weight: 2 },
  { play: table.askForRoll, weight: 1 },
  { play: table.handOver, weight: 0.7 },
  { play: crowds.addCrowd, weight: 0.8 },
  { play: crowds.actTogether, weight: 2 },
  { play: crowds.keepOne, weight: 0.2 },
  { play: conditions.giveCondition, weight: 2.5 },
  { play: conditions.pressButton, weight: 1.5 },
  { play: conditions.useThing, weight: 1 },
  { play: conditions.passTime, weight: 0.7 },
  { play: table.importRow, weight: 0.4 },
  { play: table.editByHand, weight: 4, isFiat: true, isByHand: true },
  { play: table.deleteByHand, weight: 2, isFiat: true, isByHand: true },
  { play: table.refresh, weight: 0.4 },
  { play: things.give, weight: 5 },
  { play: cards.refuseGift, weight: 1.5 },
  { play: cards.undoHandover, weight: 1, isFiat: true },
  { play: things.openToLoot, weight: 0.8 },
  { play: things.loot, weight: 1.5 },
  { play: things.show, weight: 0.4 },
  { play: record.award, weight: 0.7 },
  { play: record.spend, weight: 1.5 },
  { play: record.endEvening, weight: 0.8 },
  { play: tickClocks, weight: 1 },
];

function noteError(campaign: Campaign, error: unknown): void {
  const { message, stack = "" } = error instanceof Error ? error : new Error(String(error));
  campaign.fault(
    `error: ${message.replaceAll(/\b\w{16}\b|\d+/g, "…").slice(0, 100)}`,
    stack.split("\n").slice(0, 7).join("\n"),
  );
}

export async function playMoves(
  campaign: Campaign,
  { moves, kinds }: Omit<Script, "seed">,
  isOver = () => false,
): Promise<void> {
  const possible = MOVES.filter(({ isByHand }) => !isByHand || campaign.hasHandEdits);
  for (const [place, seed] of moves.entries()) {
    if (isOver()) return;
    campaign.movesMade++;
    const luck = new Luck(seed);
    const move = luck.shuffled(
      kinds?.[place] ? MOVES.filter(({ play: kind }) => kind === kinds[place]) : possible,
      (each) => String(MOVES.indexOf(each)),
      ({ weight }) => weight,
    )[0]!;
    campaign.world.random.restart(luck.about("dice").seed);
    // Fair dice seldom give a botch, a critical or a tie.
    const loaded = luck.has("loaded", 0.12) ? luck.oneOf("face", ["high", "low"] as const) : undefined;
    for (const { cup } of campaign.seats) cup.loaded = loaded;
    await move.play(campaign, luck);
    drawCards(campaign, { all: move.isByHand });
    checkConditions(campaign, { fall: !move.isFiat, time: move.movesClock === true });
    checkGames(campaign);
  }
}

function checkGames(campaign: Campaign): void {
  for (const cast of campaign.stage.casts)
    for (const wrong of cast.check?.(campaign) ?? []) campaign.fault(wrong.split(":", 2).join(":"), wrong);
}

/** Sets the table and has `course` play at it. Whatever is thrown or logged is a fault. */
export async function atTable(
  stage: Stage,
  { seed, kinds }: Omit<Script, "moves">,
  course: (campaign: Campaign) => Promise<void>,
): Promise<Campaign> {
  // Nothing else in a campaign lets the process hear that it should stop.
  await setImmediate();
  const campaign = new Campaign(stage, seed);
  for (const cast of stage.casts) await cast.equip?.(campaign);
  if (kinds?.includes(things.give) ?? true) await things.stock(campaign);
  if (campaign.luck.has("begins in a fight", 0.5)) await table.fight(campaign, campaign.luck);
  campaign.begin();
  // The ledger logs a write that fails, and the host's models log what Foundry would get wrong.
  const { error: log } = console;
  console.error = (...parts) => noteError(campaign, parts.at(-1));
  try {
    await course(campaign);
  } catch (error) {
    noteError(campaign, error);
  } finally {
    console.error = log;
  }
  return campaign;
}

/** With `sought`, it stops at that kind of fault. */
export function play(stage: Stage, script: Script, sought = ""): Promise<Campaign> {
  return atTable(stage, script, async (campaign) => {
    campaign.isDrawn = !/^(?:not restored|claims|for nothing|outlives|tarot|goods)/.test(sought);
    campaign.hasHandEdits = campaign.luck.has("by hand", 0.4);
    campaign.playsOriginals = !script.kinds && campaign.luck.has("originals", 0.3);
    await playMoves(campaign, script, () => campaign.faults.has(sought));
    if (campaign.faults.has(sought)) return;
    drawCards(campaign, { all: true });
    campaign.world.random.restart(campaign.luck.about("undoing").seed);
    await undoEverything(campaign);
    drawCards(campaign);
    checkRestored(campaign);
    checkGames(campaign);
  });
}
