import * as v from "valibot";
import { Condition, type Data, type Doc, isRecord, readList, recordsIn, type World } from "../engine";
import { world } from "./world/world";

const WithStatuses = v.object({ statuses: v.array(v.string()) });
const CARRIED_ITEM = /\bActor\.\w+\.Item\.(\w+)$/;

/** A copy that is about to be stored, for its game to change in place. */
export class Copy {
  readonly system: Data;

  constructor(
    readonly source: Data,
    readonly uuid: string,
    /** The copy of the actor that it comes with. */
    readonly holder?: Copy,
    /** Given for one of a crowd. It is only being planned, so nothing may be created for it. */
    readonly planner: World | undefined = holder?.planner,
  ) {
    this.system = isRecord(source.system) ? source.system : {};
  }

  /** Whether it will be in the sidebar, made by someone who may create other documents for it. */
  get mayHaveOwnDocuments(): boolean {
    return !this.planner && game.user.isGM && this.uuid.split(".").length === 2;
  }

  /** What lasts on the original. A copy is given none of it, since it names sources and ids that are the original's. */
  get conditions(): Condition[] {
    return readList(Condition, recordsIn(this.system.conditions));
  }

  /** The copies of the items that it comes with. */
  get items(): Copy[] {
    return recordsIn(this.source.items).map((item) => new Copy(item, `${this.uuid}.Item.${String(item._id)}`, this));
  }

  /** Sends fields back to their initial values. */
  forget(...keys: string[]): void {
    for (const key of keys) delete this.system[key];
  }

  /** Fills resources that store their maximum. */
  refill(...keys: string[]): void {
    for (const resource of keys.map((key) => this.system[key]).filter(isRecord)) resource.value = resource.max;
  }

  dropStatus(id: string): void {
    const isIt = (effect: Data): boolean => v.is(WithStatuses, effect) && String(effect.statuses) === id;
    this.source.effects = recordsIn(this.source.effects).filter((effect) => !isIt(effect));
  }

  /** A link as the copy can hold it: to its own item in place of the original's, or "" if it leads nowhere. */
  async relinked(uuid: unknown): Promise<string> {
    if (typeof uuid !== "string") return "";
    const actor = this.holder ?? this;
    const id = CARRIED_ITEM.exec(uuid)?.[1];
    if (id && recordsIn(actor.source.items).some(({ _id }) => _id === id)) return `${actor.uuid}.Item.${id}`;
    return (await (this.planner ?? world).load(uuid)) ? uuid : "";
  }
}

/** Duplicates documents for a copy to have as its own. Gives the new uuid for each old one. */
export async function duplicateAll(
  documentName: "Item" | "RollTable",
  originals: readonly Doc[],
  changes: Data,
): Promise<Map<string, string>> {
  const made = originals.map((original) => ({ original, _id: world.newId() }));
  const sources = made.map(({ original, _id }) => ({
    ...foundry.utils.mergeObject(original.toObject(), { ...changes, _id }),
  }));
  if (sources.length > 0) await world.create(documentName, null, sources);
  return new Map(made.map(({ original, _id }) => [original.uuid, `${documentName}.${_id}`]));
}
