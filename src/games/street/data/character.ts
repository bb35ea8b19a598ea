import type { HasBounds } from "../../../engine";
import {
  actorFields,
  modifier,
  motiveFields,
  oneOf,
  resource,
  richText,
  SorceriesModel,
  text,
  whole,
} from "../../../foundry";
import { STARTING } from "../growth/rules";
import { ABILITIES } from "../saves/abilities";

const { SchemaField } = foundry.data.fields;

const schema = ({ level, mana }: { level: number; mana: number }) => ({
  ...actorFields(),
  abilities: new SchemaField({ body: whole(10), intellect: whole(10), psyche: whole(10) }),
  hp: resource(4),
  mana: resource(mana),
  /** Mana seized since the last downtime: how far Mana may stand above its maximum. */
  seized: whole(0),
  level: whole(level),
  modifiers: new SchemaField({
    saves: modifier(),
    /** Saves against catastrophe. */
    holding: modifier(),
    damage: modifier(),
    initiative: modifier(),
    /** Quick actions in a turn. */
    actions: modifier(),
    /** Damage that they take in each of their turns. */
    ongoing: modifier(),
  }),
  maleficence: new SchemaField({
    descriptor: text(),
    save: oneOf(ABILITIES, "body"),
  }),
  nickname: text(),
  looks: text(),
  notes: richText(),
  /** The uuid of the grimoire whose catastrophes follow them when no spell is to blame. */
  grimoire: text(),
});
type Schema = ReturnType<typeof schema>;

const npc = { schema: () => ({ ...schema({ level: 0, mana: 0 }), ...motiveFields() }) };

abstract class CharacterModel<Fields extends Schema>
  extends SorceriesModel<Fields, Actor.Implementation>
  implements HasBounds
{
  bounds(path: string, read: (path: string) => number): { ceiling: number } | undefined {
    if (path !== "system.mana.value") return undefined;
    return { ceiling: read("system.mana.max") + Math.max(0, read("system.seized")) };
  }
}

export class MageModel extends CharacterModel<Schema> {
  static override defineSchema(): Schema {
    return schema(STARTING);
  }
}

export class NpcModel extends CharacterModel<ReturnType<typeof npc.schema>> {
  static override defineSchema = npc.schema;
}
