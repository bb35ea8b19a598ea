// Text, "Summoning and Warding": a creature comes, for as long as the spell runs.
import {
  type Change,
  combatantsOf,
  create,
  defineConsequence,
  OWNERSHIP,
  refTo,
  set,
  startCondition,
  storedValue,
  tokensBeside,
  tokensOf,
  type World,
} from "../../../engine";
import { type Character, findCharacter, type Spell } from "../characters";
import { amountOf, type AspectRow } from "../spells/aspects";
import { MARK } from "../spells/marks";
import { type Creature, likenessOf, stockCreature } from "./creatures";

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
  const terms = { partOf: uuid, isSummons: true };
  const marks = startCondition(world, self, MARK, { source: caster.uuid, secret: isPrivate, terms });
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
  if (token) {
    const [placed] = tokensBeside(token.parent, token, { prototypeToken: look }, [{ id: actorId, name }]);
    const kept = ["elevation", "disposition"].map((key) => [key, storedValue(token, key)] as const);
    const shared = Object.fromEntries(kept.filter(([, value]) => value !== null));
    changes.push(create("Token", token.parent, tokenId, { ...placed, ...shared, name, hidden }));
  }
  if (fighter) {
    const place = token && { tokenId, sceneId: token.parent.id };
    const source = { name, actorId, hidden, initiative: fighter.initiative, ...place };
    changes.push(create("Combatant", fighter.parent, world.newId(), source));
  }
  return { changes };
});
