import { type HasBounds, MAX_WHOLE } from "../../../engine";
import {
  actorFields,
  flag,
  modifier,
  motiveFields,
  resource,
  richText,
  rows,
  SorceriesModel,
  text,
  texts,
  whole,
} from "../../../foundry";
import { usualHealth } from "../harm/rules";
import { moveLinksToConditions } from "../setup/format-1";

const { ArrayField, SchemaField } = foundry.data.fields;

const shared = {
  schema: () => ({
    ...actorFields(),
    role: text(),
    looks: text(),
    notes: richText(),
    /** Days without sleep, beyond the first. */
    exhaustion: whole(0),
    /** How many of those days took no Nerve or Health, since none was left. */
    spared: whole(0),
    /** An id for each time that they have fled. A request from before the last has lapsed. */
    flightIds: texts(),
    /** What conditions and Active Effects add to rolls, and to a Cuff's damage. */
    modifiers: new SchemaField({
      rolls: modifier(),
      nerve: modifier(),
      attacks: modifier(),
      defence: modifier(),
      casting: modifier(),
      resisting: modifier(),
      damage: modifier(),
    }),
  }),
};
const score = { schema: (initial: number) => new SchemaField({ value: whole(initial) }) };
const part = { schema: () => new SchemaField({ cards: texts(), reading: text() }) };

const character = {
  schema: (iq: number) => ({
    ...shared.schema(),
    attributes: new SchemaField({
      resourcefulness: score.schema(1),
      audacity: score.schema(1),
      nerve: resource(1, -MAX_WHOLE),
      legend: score.schema(0),
      iq: resource(iq),
    }),
    reasons: new SchemaField({ resourcefulness: text(), audacity: text(), nerve: text(), legend: text(), iq: text() }),
    spread: new SchemaField({ past: part.schema(), present: part.schema(), turn: part.schema() }),
    priorities: text(),
  }),
};
const neonate = {
  schema: () => ({
    ...character.schema(1),
    xp: whole(0),
    /** The Chapters whose six questions they have answered. */
    lookedBackOn: new ArrayField(whole(1)),
  }),
};
const sidekick = { schema: () => ({ ...character.schema(0), knowledge: whole(1) }) };

const npc = {
  schema: () => ({
    ...shared.schema(),
    ...motiveFields(),
    knowledge: whole(2),
    /** Left at 0, it is filled in from Knowledge when the NPC is created. */
    health: resource(0, -MAX_WHOLE),
    expertise: text(),
    card: text(),
    temperament: text(),
    /** Version 0.1.0's goal. The sheet shows it only where it has been written. */
    desire: text(),
    hiding: text(),
    /** A Heavy injury outlasts any healing. */
    heavy: flag(false),
    /** An Aesthetic injury. */
    scar: text(),
    /** A row for each blow, so that any one can be undone. Version 0.1.0 kept only the last one's Chapter. */
    blows: rows({ id: text(), chapter: whole(0) }),
    injuredIn: whole(0),
  }),
};

abstract class CharacterModel<Schema extends foundry.data.fields.DataSchema>
  extends SorceriesModel<Schema, Actor.Implementation>
  implements HasBounds
{
  static override migrations = { 2: moveLinksToConditions };

  /** Nerve and Health go down to the negative of their maximum. */
  bounds(path: string, read: (path: string) => number): { floor: number } | undefined {
    return /(?:nerve|health)\.value$/.test(path) ? { floor: -read(path.replace("value", "max")) } : undefined;
  }
}

export class NeonateModel extends CharacterModel<ReturnType<typeof neonate.schema>> {
  static override defineSchema = neonate.schema;
}

export class SidekickModel extends CharacterModel<ReturnType<typeof sidekick.schema>> {
  static override defineSchema = sidekick.schema;
}

type NpcBase = CharacterModel<ReturnType<typeof npc.schema>>;

export class NpcModel extends CharacterModel<ReturnType<typeof npc.schema>> {
  static override defineSchema = npc.schema;

  protected override async _preCreate(...args: Parameters<NpcBase["_preCreate"]>): Promise<boolean | void> {
    const { knowledge, health } = this._source;
    const max = usualHealth(knowledge);
    if (health.max === 0) this.parent.updateSource({ system: { health: { value: max, max } } });
    return super._preCreate(...args);
  }

  /** Health follows Knowledge, unless the GM has set it to something else. */
  protected override async _preUpdate(...args: Parameters<NpcBase["_preUpdate"]>): Promise<boolean | void> {
    const { getProperty, hasProperty, setProperty } = foundry.utils;
    const [changes] = args;
    const { knowledge, health } = this._source;
    const next: unknown = getProperty(changes, "system.knowledge");
    if (typeof next === "number" && !hasProperty(changes, "system.health") && health.max === usualHealth(knowledge)) {
      const max = usualHealth(next);
      setProperty(changes, "system.health", { value: health.value + max - health.max, max });
    }
    return super._preUpdate(...args);
  }
}
