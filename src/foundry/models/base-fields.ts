import { SCHEMA_VERSION } from "../../engine";
import { richText, text, texts, whole } from "./fields";

const { ArrayField, ObjectField } = foundry.data.fields;

const stored = {
  schema: () => ({
    schemaVersion: whole(SCHEMA_VERSION),
    /** What loading had to change, kept until a GM's client has saved it and said so. */
    mended: new ArrayField(new ObjectField()),
  }),
};

const actor = {
  schema: () => ({
    ...stored.schema(),
    /** Whatever lasts on them. The engine's `Condition` gives their shape. */
    conditions: new ArrayField(new ObjectField()),
    /** The ids of the timers that the clock has set off. */
    fired: texts(),
    /** An id for each time that they have fallen. A death request from before the last has lapsed. */
    fallIds: texts(),
    /** How they have grown. The engine's `GrowthEntry` gives its shape. */
    growthLog: new ArrayField(new ObjectField()),
  }),
};

const item = {
  schema: () => ({
    ...stored.schema(),
    description: richText(),
    /** The conditions that it brings. The engine's `CarriedCondition` gives their shape. */
    carries: new ArrayField(new ObjectField()),
  }),
};

/** The fields that every model starts with, and those that every actor's and every item's does. */
export const [storedFields, actorFields, itemFields] = [stored.schema, actor.schema, item.schema];

const motives = { schema: () => ({ wants: text(), fights: text(), quits: text() }) };

/** What an NPC wants, how it fights and when it quits. */
export const motiveFields = motives.schema;
