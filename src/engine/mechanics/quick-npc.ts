import * as v from "valibot";
import { type AnyAction, nobody } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { create } from "../changes/change";
import { oneOfChoice, textChoice } from "../choices/values";
import { Data } from "../data/json";
import { hasString, localize } from "../text/localize";
import { type ActorType, OWNERSHIP } from "../world/documents";
import { type NewSource, SORT_STEP } from "../world/items";
import { isDoc } from "../world/lookup";
import type { World } from "../world/world";

/** How an NPC compares with a new player's character. */
export const RANKS = ["minor", "equal", "dangerous"] as const;
export type Rank = (typeof RANKS)[number];

/** Gives any one of a list, or `undefined` if it is empty. */
export type PickAny = <Each>(list: readonly Each[]) => Each | undefined;

interface QuickNpc {
  id: string;
  /** The uuid of the table that names them. */
  names: string;
  /** All but the name. It must give the same for the same picks, since a dialog asks it too. */
  make: (world: World, rank: Rank, pick: PickAny) => NpcSource | Promise<NpcSource>;
}

export interface NpcSource {
  type: ActorType;
  system: Data;
  img?: string;
  items?: NewSource[];
}

function pickerFrom(seed: string): PickAny {
  let state = seed.split("").reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2_147_483_647, 7);
  return (list) => list[(state = (state * 48_271) % 2_147_483_647) % list.length];
}

/** One that nobody in the world has, for as long as the table has such. */
async function nameFrom(world: World, table: string, pick: PickAny): Promise<string | undefined> {
  const found: unknown = await world.load(table);
  const names = isDoc(found, "RollTable") ? found.results.contents.map(({ name }) => name).filter(Boolean) : [];
  const used = world.all("Actor").map(({ name }) => name);
  return pick(names.filter((name) => !used.some((other) => other.includes(name)))) ?? pick(names);
}

/**
 * A GM's action that makes an NPC who is private, and ready to play. Among its game's strings, `ranks.<rank>` says
 * what each rank is like, and `motives.wants`, `.fights` and `.quits` each have lines under the keys 1, 2, 3 and on.
 */
export function defineQuickNpc({ id, names, make }: QuickNpc): AnyAction {
  const gameId = id.split(".")[0];
  const motive = (kind: string, pick: PickAny): string => {
    const lines: string[] = [];
    while (hasString(`${gameId}.motives.${kind}.${lines.length + 1}`))
      lines.push(localize(`${gameId}.motives.${kind}.${lines.length + 1}`));
    return pick(lines) ?? "";
  };
  return defineDicelessAction({
    id,
    gmOnly: true,
    actor: nobody,
    choices: {
      rank: oneOfChoice(RANKS, {
        default: "equal",
        style: "stacked",
        label: () => localize("quickNpc.rank"),
        options: () =>
          RANKS.map((value) => ({
            value,
            label: localize(`quickNpc.${value}`),
            hint: localize(`${gameId}.ranks.${value}`),
          })),
      }),
      name: textChoice({ label: () => localize("sheet.name"), hint: () => localize("quickNpc.nameHint") }),
    },
    facts: { seed: v.string(), name: v.string() },
    fixedFacts: ({ world }) => ({ seed: world.newId(), name: "" }),
    async plan({ world, choices, facts: { seed } }) {
      const pick = pickerFrom(seed);
      const name = choices.name || (await nameFrom(world, names, pick)) || localize("quickNpc.stranger");
      const motives = { wants: motive("wants", pick), fights: motive("fights", pick), quits: motive("quits", pick) };
      const { system, items = [], ...source } = await make(world, choices.rank, pick);
      const sorted = items.map((item, index) => ({ ...item, sort: (index + 1) * SORT_STEP }));
      const npc = {
        ...source,
        name,
        system: { ...motives, ...system },
        items: sorted,
        ownership: { default: OWNERSHIP.NONE },
      };
      return { facts: { seed, name }, unshared: true, changes: [create("Actor", null, world.newId(), npc)] };
    },
    cardContent: ({ choices, facts }) => ({ title: facts.name, tags: [localize(`quickNpc.${choices.rank}`)] }),
  });
}
