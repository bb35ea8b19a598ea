import { changedScores, type Data, isDoc, localize, SCHEMA_VERSION } from "../../engine";
import { warn } from "../warn";
import { migrateSystem, type Migrations } from "./migrate";
import { isWorldNewer } from "./version";

type Base<
  Schema extends foundry.data.fields.DataSchema,
  Parent extends foundry.abstract.Document.Any,
> = foundry.abstract.TypeDataModel<Schema, Parent>;

/** What every data model extends. Its schema starts with `actorFields()` or `itemFields()`. */
export abstract class SorceriesModel<
  Schema extends foundry.data.fields.DataSchema,
  Parent extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {
  static migrations: Migrations = {};
  /** Migrates a document as it loads, so that it opens for everyone before a GM has saved it. */
  static override migrateData(source: Data): Data {
    // Updates come here too. They have no version, and a bad one must be refused, not repaired.
    const corrections = "schemaVersion" in source ? migrateSystem(this, source) : [];
    const earlier: unknown[] = Array.isArray(source.mended) ? source.mended : [];
    if (corrections.length > 0) source.mended = [...earlier, ...corrections];
    return super.migrateData(source);
  }

  /** Conditions change an actor's scores first, and Active Effects then work on what they leave. */
  override prepareBaseData(): void {
    const actor: unknown = this.parent;
    if (!isDoc(actor, "Actor")) return;
    for (const [path, score] of changedScores(actor)) {
      const key = path.replace(/^system\./, "");
      const field = this.schema.getField(key);
      const least = field instanceof foundry.data.fields.NumberField ? field.min : undefined;
      foundry.utils.setProperty(this, key, Math.max(least ?? -Infinity, score));
    }
  }

  protected override async _preCreate(
    ...args: Parameters<Base<Schema, Parent>["_preCreate"]>
  ): Promise<boolean | void> {
    return mayWrite(this) && super._preCreate(...args);
  }

  protected override async _preUpdate(
    ...args: Parameters<Base<Schema, Parent>["_preUpdate"]>
  ): Promise<boolean | void> {
    return mayWrite(this) && super._preUpdate(...args);
  }
}

/** This release doesn't know all of a newer format's fields, and would lose them. */
function mayWrite(model: object): boolean {
  const isNewer = "schemaVersion" in model && Number(model.schemaVersion) > SCHEMA_VERSION;
  if (!isNewer && !isWorldNewer()) return true;
  warn(localize(isWorldNewer() ? "migration.newerWorld" : "migration.newerDocument"));
  return false;
}
