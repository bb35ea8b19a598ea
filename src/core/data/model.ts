import type { Data } from "../ledger/change";
import { warn } from "../refusal";
import { t } from "../text";
import { mend, type Migrations } from "./mend";
import { isWorldNewer, SCHEMA_VERSION } from "./version";

type Base<
  Schema extends foundry.data.fields.DataSchema,
  Parent extends foundry.abstract.Document.Any,
> = foundry.abstract.TypeDataModel<Schema, Parent>;

/** What every data model extends. Its schema starts with `storedFields()`. */
export abstract class SorceriesModel<
  Schema extends foundry.data.fields.DataSchema,
  Parent extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {
  static migrations: Migrations = {};
  /** The fields that have been added to it, all of which start blank. An old card's Undo must overlook them. */
  static additions: readonly string[] = [];

  /** Mends a document as it loads, so that it opens for everyone before a GM has saved it. */
  static override migrateData(source: Data): Data {
    // Updates come here too. They have no version, and a bad one must be refused, not repaired.
    const mended = "schemaVersion" in source ? mend(this, source) : [];
    const earlier: unknown[] = Array.isArray(source.mended) ? source.mended : [];
    if (mended.length > 0) source.mended = [...earlier, ...mended];
    return super.migrateData(source);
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
  warn(t(isWorldNewer() ? "upkeep.newerWorld" : "upkeep.newerDocument"));
  return false;
}
