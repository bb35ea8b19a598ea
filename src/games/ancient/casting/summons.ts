// Text, "Summoning and Warding": a creature comes, for as long as the spell runs.
import {
  type Change,
  combatantsOf,
  create,
  type Data,
  defineConsequence,
  numberAt,
  OWNERSHIP,
  refTo,
  set,
  startCondition,
  storedValue,
  type TokenDoc,
  tokensOf,
  type World,
} from "../../../engine";
import { type Character, findCharacter, type Spell } from "../characters";
import { amountOf, type AspectRow } from "../spells/aspects";
import { MARK } from "../spells/marks";
import { type Creature, likenessOf, stockCreature } from "./creatures";

const USUAL_GRID_SIZE = 100;

/** Its name and bars show to its owners, who see through its eyes. The numbers are Foundry's display modes. */
const TOKEN_LOOK = {
  actorLink: true,
  bar1: { attribute: "health" },
  bar2: { attribute: "willpower" },
  displayName: 20,
  displayBars: 20,
};

export function creatureFor(world: World, rows: readonly AspectRow[], kind: string): Creature {
  const original = findCharacter(world, kind);
  return original ? likenessOf(world, original) : stockCreature(Math.max(1, amountOf(rows, "summons")));
}

/** The first square round a token that no other starts in, on its own level and at its own height. */
function placeBeside(token: TokenDoc): Data {
  const square = numberAt(token.parent, "grid.size") || USUAL_GRID_SIZE;
  const along = (axis: string, size: string): number[] =>
    [numberAt(token, size) || 1, 0, -1].map((steps) => Math.round(numberAt(token, axis) + steps * square));
  const [[right = 0, column = 0, left = 0], [below = 0, row = 0, above = 0]] = [
    along("x", "width"),
    along("y", "height"),
  ];
  const places = [row, below, above].flatMap((y) => [right, left, column].map((x) => ({ x, y })));
  const isFree = ({ x, y }: { x: number; y: number }): boolean =>
    !token.parent.tokens.contents.some((other) => numberAt(other, "x") === x && numberAt(other, "y") === y);
  const kept = ["elevation", "level", "disposition"].map((key) => [key, storedValue(token, key)] as const);
  return { ...Object.fromEntries(kept.filter(([, value]) => value !== null)), ...(places.find(isFree) ?? places[0]) };
}

export interface Summons {
  /** The spell's. */
  uuid: string;
  rows: readonly AspectRow[];
  /** The uuid of the NPC that it is like, if any. */
  kind: string;
  name: string;
  /** Above 0, it is a battle group. */
  size: number;
  isPrivate: boolean;
}

/** Our ruling: it is its caster's players' to use, and acts on its caster's initiative. */
export const summon = defineConsequence((world, caster: Character, summons: Summons) => {
  const { uuid, name, size, isPrivate } = summons;
  const { prototypeToken, ...creature } = creatureFor(world, summons.rows, summons.kind);
  const [actorId, tokenId] = [world.newId(), world.newId()];
  const self = { uuid: `Actor.${actorId}` };
  const marks = startCondition(world, self, MARK, { source: caster.uuid, secret: isPrivate, terms: { partOf: uuid } });
  const conditions = marks.flatMap((change) => (change.kind === "condition" ? change.condition : []));
  const owners = world.all("User").filter((user) => !user.isGM && caster.testUserPermission(user, "OWNER"));
  const sight = { enabled: caster.hasPlayerOwner };
  const look = { ...prototypeToken, ...TOKEN_LOOK, name, sight, texture: { src: creature.img }, randomImg: false };
  const changes: Change[] = [
    create("Actor", null, actorId, {
      ...creature,
      name,
      type: "ancientNpc",
      system: { ...creature.system, ...(size > 0 && { size }), conditions },
      prototypeToken: look,
      ownership: Object.fromEntries(owners.map(({ id }) => [id, OWNERSHIP.OWNER])),
    }),
    set(refTo<Spell>(uuid), "system.creature", self.uuid),
  ];

  const [fighter] = combatantsOf(world, caster);
  const tokens = tokensOf(world, caster);
  const token = tokens.find(({ id }) => fighter && id === storedValue(fighter, "tokenId")) ?? tokens[0];
  const hidden = !caster.hasPlayerOwner && (isPrivate || token?.hidden === true);
  if (token)
    changes.push(
      create("Token", token.parent, tokenId, { ...tokenOf(look), ...placeBeside(token), name, actorId, hidden }),
    );
  if (fighter) {
    const place = token && { tokenId, sceneId: token.parent.id };
    const source = { name, actorId, hidden, initiative: fighter.initiative, ...place };
    changes.push(create("Combatant", fighter.parent, world.newId(), source));
  }
  return { changes };
});

/** Without what only a prototype has. */
function tokenOf({ randomImg, appendNumber, prependAdjective, ...token }: Data): Data {
  return token;
}
