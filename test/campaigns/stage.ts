import { actionWithId, SHARED_ACTIONS } from "../../src/engine/index.ts";
import { COLLECTIONS, WORLD_DOCUMENTS } from "../host/common/hierarchy.ts";
import { GAMES, games, installGame } from "../memory/system.ts";
import { Table } from "../memory/table.ts";
import { type Cast, castOf, type Secret } from "./cast.ts";
import { plantFactions } from "./moves/factions.ts";

/** The world in which all of one game's campaigns begin or, for `mixed`, one with every game's people. */
export interface Stage {
  name: string;
  games: any[];
  /** Its games' own, and the shared ones. */
  actions: any[];
  casts: Cast[];
  secrets: Secret[];
  /** As JSON, in the shape of a world that the test host has saved. */
  saved: string;
}

export async function stageOf(name: string): Promise<Stage> {
  const ids = name === "mixed" ? GAMES : [name];
  for (const id of ids) await installGame(id);
  const casts = await Promise.all(ids.map(castOf));
  const table = new Table();
  const secrets: Secret[] = [];
  for (const cast of casts) secrets.push(...(await cast.gather(table)));
  secrets.push(...(await plantFactions(table)));

  const sources = WORLD_DOCUMENTS.map((kind) => [
    COLLECTIONS[kind],
    table.world.all(kind).map(({ _source }) => _source),
  ]);
  const settings = [...table.world.settings].map(([key, value]) => ({ key, value: JSON.stringify(value) }));
  const rules = ids.map((id) => games.get(id));
  return {
    name,
    games: rules,
    actions: [...rules.flatMap(({ actions }) => actions), ...SHARED_ACTIONS],
    casts,
    secrets: [...new Set(secrets)],
    saved: JSON.stringify({ collections: { ...Object.fromEntries(sources), settings } }),
  };
}

/** A game with only these actions, which meets their faults sooner. */
export async function stageWith(id: string, ...verbs: string[]): Promise<Stage> {
  const stage = await stageOf(id);
  return { ...stage, games: [{ ...stage.games[0], actions: verbs.map((verb) => actionWithId(`${id}.${verb}`)) }] };
}
