// Plays many campaigns, and shrinks the first to show each kind of fault.
import fc from "fast-check";
import { play, type Script } from "./play.ts";
import type { Stage } from "./stage.ts";

const MOST_MOVES = 90;
/** A campaign has about four times as many. */
const LEAST_ACTIONS_EACH = 15;

// A smaller seed is no simpler, so a campaign shrinks only by losing moves.
const seeds = fc.noShrink(fc.noBias(fc.integer()));
const moves = fc.noBias(fc.uniqueArray(seeds, { maxLength: MOST_MOVES, size: "max" }));

/** How much to play. */
export interface Length {
  actions: number;
  seed: number;
  /** It goes on, up to a limit, while one of the games' actions hasn't been reached. */
  untilReached?: boolean;
}

export interface Run {
  actions: number;
  cpuSeconds: number;
  reached: string[];
  unreached: string[];
  /** By kind: how many campaigns showed it, and the shortest of them. */
  faults: Record<string, { count: number; script: Script }>;
}

export function scripts(seed: number, count: number): Script[] {
  return fc.sample(fc.record({ seed: seeds, moves }), { seed, numRuns: count });
}

export async function simulate(stage: Stage, { actions: wanted, seed, untilReached }: Length): Promise<Run> {
  const began = process.cpuUsage();
  const [reached, faults] = [new Set<string>(), {} as Run["faults"]];
  const unreached = () => stage.actions.map(({ id }) => id).filter((id) => !reached.has(id));
  const isSeeking = () => untilReached && unreached().some((id) => !id.startsWith("core."));
  let actions = 0;
  // Campaigns that end early, at an error, must not keep it going for ever.
  for (const script of scripts(seed, Math.ceil(wanted / LEAST_ACTIONS_EACH) + 10)) {
    if (actions >= wanted && !isSeeking()) break;
    const campaign = await play(stage, script);
    actions += campaign.actions;
    for (const id of campaign.reached) reached.add(id);
    for (const [kind, { move }] of campaign.faults) {
      const part = { ...script, moves: script.moves.slice(0, move) };
      const known = (faults[kind] ??= { count: 0, script: part });
      known.count++;
      if (move < known.script.moves.length) known.script = part;
    }
  }
  const { user, system } = process.cpuUsage(began);
  return { actions, cpuSeconds: (user + system) / 1e6, reached: [...reached], unreached: unreached(), faults };
}

export async function shrink(stage: Stage, kind: string, { seed, moves: all }: Script): Promise<Script> {
  const isClean = async (some: number[]) => !(await play(stage, { seed, moves: some }, kind)).faults.has(kind);
  // fast-check takes moves away almost one at a time, so whole runs of them go first.
  let left = all;
  for (let size = all.length >> 1; size > 1; size >>= 1) {
    for (let at = left.length - size; at >= 0; at -= size) {
      const without = left.toSpliced(at, size);
      if (!(await isClean(without))) left = without;
    }
  }
  const { counterexample } = await fc.check(fc.asyncProperty(moves, isClean), { examples: [[left]], numRuns: 1 });
  return { seed, moves: counterexample?.[0] ?? left };
}

/** A campaign in words, with its faults and how to play it again. */
export async function account(stage: Stage, script: Script, only?: string): Promise<string> {
  const { story, faults } = await play(stage, script, only);
  const found = [...faults]
    .filter(([kind]) => !only || kind === only)
    .map(([kind, fault]) => `✗ ${kind}\n  ${fault.account}`);
  const again = `npm run simulate -- ${stage.name} --replay=${[script.seed, ...script.moves].join(",")}`;
  return [...story, ...found, again].join("\n");
}
