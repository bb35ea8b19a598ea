import { existsSync } from "node:fs";
import { type Condition, everyActor, type Step } from "../../src/engine/index.ts";
import type { Seat } from "../memory/seat.ts";
import type { Table } from "../memory/table.ts";
import type { Campaign } from "./campaign.ts";
import type { Luck } from "./luck.ts";

/** Something that has been planted for a player not to see. */
export interface Secret {
  name: string;
  /** Whether some words on screen give it away. */
  isIn(text: string): boolean;
  /** Whether a card does so by the rows that it shows at all. */
  isInRows?(rows: Step[], text: string): boolean;
  /** For a small number, which another game's own cards and dialogs may show by chance: the game that it is in. */
  game?: string;
  /** The names of the players who may know it. */
  knownTo?: string[];
  /** Whether it is still a secret, for one that its keeper can give away. */
  isKept?(campaign: Campaign): boolean;
}

export interface Taking {
  seat: Seat;
  actor: any;
  luck: Luck;
}

/** The little that the simulator can't work out from a game's own declarations. It is in `casts/<id>.ts`. */
export interface Cast {
  /** Makes the people, and gives the secrets that it has planted on them. */
  gather(table: Table): Promise<Secret[]>;
  /** Gives them what differs from one campaign to the next. */
  equip?(campaign: Campaign): Promise<void>;
  /** By action: the choices that a wizard or a sheet's button would give. With `undefined`, it has no such button. */
  choices?: Record<string, (taking: Taking) => object | undefined>;
  /** By action: how much oftener than others it is taken, since others wait on it. */
  weights?: Record<string, number>;
  /** Whether one of the game's rulings has a condition wait, though its time is up. */
  holdsUp?(campaign: Campaign, condition: Condition): boolean;
  /** The game's own checks, after each move. It gives what is wrong. */
  check?(campaign: Campaign): string[];
}

export async function castOf(game: string): Promise<Cast> {
  const file = new URL(`casts/${game}.ts`, import.meta.url);
  if (!existsSync(file)) throw new Error(`${game} needs a cast, in test/campaigns/casts/${game}.ts.`);
  return (await import(file.href)).cast;
}

export function word(name: string, text: string, knownTo: string[] = []): Secret {
  return { name, isIn: (shown) => shown.includes(text), knownTo };
}

/** A number from `least` to `most`, by itself: no part of a percentage, a decimal or an id. */
export function number(name: string, least: number, most = least): Secret {
  const numbersIn = (text: string) => text.match(/(?<![\w.,])\d+(?![\w%]|[.,]\d)/g) ?? [];
  return { name, isIn: (text) => numbersIn(text).some((each) => Number(each) >= least && Number(each) <= most) };
}

/** One of a compendium's actors, with a token. */
export async function enter(gm: Seat, pack: string, name: string, owner?: string, token = {}): Promise<string> {
  return gm.placeToken(await gm.import(pack, name, owner), token);
}

const TRUE_NAME = "Rumpelstiltskin";
export const DISGUISE = word("an NPC's true name", TRUE_NAME);

/** An NPC that the players know only by the name on its token. */
export async function enterDisguised(gm: Seat, pack: string, name: string, changes = {}): Promise<string> {
  const uuid = await gm.import(pack, name);
  await gm.update(uuid, { name: TRUE_NAME, prototypeToken: { name, actorLink: true }, ...changes });
  return gm.placeToken(uuid);
}

const LURKER = "Lurker";

/** An NPC whose token is hidden. */
export async function enterHidden(gm: Seat, pack: string, name: string): Promise<string> {
  const uuid = await gm.import(pack, name);
  await gm.update(uuid, { name: LURKER, prototypeToken: { name: LURKER, actorLink: true } });
  return gm.placeToken(uuid, { hidden: true });
}

/** A GM who reveals one of its cards, turns over its draw or aims at it in the open, has told the table that it is there. */
export const HIDDEN_NPC: Secret = {
  ...word("a hidden NPC", LURKER),
  isKept({ start, records, revealed }) {
    const lurkers = [...start].flatMap(([uuid, documents]) =>
      uuid.startsWith("Actor.") && documents.get(uuid)!.includes(LURKER) ? uuid : [],
    );
    const names = (part: unknown) => lurkers.some((uuid) => JSON.stringify(part).includes(uuid));
    return ![...records].some(
      ([id, { steps }]) =>
        ((revealed.has(id) || steps[0].choices.turnOver) && (names(steps) || JSON.stringify(steps).includes(LURKER))) ||
        steps.some((step) => !names(step.actor ?? "") && step.facts && names(step.choices)),
    );
  },
};

/** Gives whoever has this name one of the compendia's items of a type: the one `called` so, or any. */
export async function give(campaign: Campaign, name: string, type: string, called?: string): Promise<string> {
  const { gm, world, luck } = campaign;
  const entries = world.packEntries(type as never).filter((entry) => !called || entry.name === called);
  const actor = everyActor(world).find((each) => each.name === name || each.prototypeToken.name === name)!;
  const entry = luck.about(`${name} ${actor.items.size}`).document(entries)!;
  campaign.tell(`At the start, ${actor.name} has ${entry.name}`);
  return gm.createIn(actor.uuid, "Item", world.dataForCopy(await world.load(entry.uuid)));
}

/** The choices of a button in the row of an item of this type. */
export function itemOfType(type: string): (taking: Taking) => object | undefined {
  return ({ actor, luck }) => {
    const item = luck.document<any>(actor.items.contents.filter((each) => each.type === type));
    return item && { item: item.uuid };
  };
}
