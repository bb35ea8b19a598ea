// What Foundry fills in for a new document of each kind, as far as the engine reads it.
import { actorTraits } from "../../src/engine/index.ts";
import { type DocumentName, walkSources } from "../host/common/hierarchy.ts";
import { mergeObject } from "../host/common/objects.ts";
import { foundryLayer } from "./system.ts";
import { onTheWire } from "./wire.ts";

const STATS = { compendiumSource: null, duplicateSource: null, createdTime: null };

const DEFAULTS: Partial<Record<DocumentName, (source: any) => object>> = {
  ActiveEffect: () => ({ disabled: false, transfer: true, statuses: [], changes: [] }),
  Actor({ name, type, img = foundryLayer.artworkFor(type) }) {
    const prototypeToken = { name, texture: { src: img }, actorLink: actorTraits(type).linked ?? false };
    return { img, system: {}, items: [], effects: [], ownership: { default: 0 }, prototypeToken };
  },
  Card: () => ({ drawn: false }),
  Cards: () => ({ cards: [], ownership: { default: 0 } }),
  Combat: () => ({ active: false, round: 0, turn: null, scene: null, combatants: [] }),
  Combatant: () => ({ initiative: null, hidden: false, actorId: null, tokenId: null, sceneId: null }),
  Item: ({ type }) => ({
    img: foundryLayer.artworkFor(type),
    system: {},
    effects: [],
    sort: 0,
    ownership: { default: 0 },
  }),
  JournalEntry: () => ({ pages: [], ownership: { default: 0 } }),
  RollTable: () => ({ results: [], formula: "", ownership: { default: 0 } }),
  Scene: () => ({
    active: false,
    tokens: [],
    width: 4000,
    height: 3000,
    padding: 0.25,
    grid: { size: 100, distance: 1, units: "m" },
  }),
  TableResult: () => ({ name: "", description: "", weight: 1, range: [] }),
  Token: () => ({
    actorId: null,
    actorLink: false,
    hidden: false,
    texture: { src: null },
    delta: {},
    x: 0,
    y: 0,
    width: 1,
    height: 1,
    sort: 0,
  }),
  User: () => ({ character: null }),
};

/** A copy of a source, through JSON as on the wire, with what it leaves out filled in at every depth. */
export function completeSource(documentName: DocumentName, given: object, newId: () => string): any {
  const source = onTheWire(given);
  walkSources(documentName, source, (name, each) => {
    const usual = { flags: {}, _stats: { ...STATS }, ...DEFAULTS[name]?.(each) };
    mergeObject(each, usual, { overwrite: false });
    each._id ??= newId();
  });
  return source;
}
