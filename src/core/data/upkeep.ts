// Saves what loading has migrated or repaired, and tells the GM.
import * as v from "valibot";
import { whisperToGms } from "../chat/notice";
import { replaceSystem } from "../compat";
import { isRecord } from "../json";
import { storedList } from "../ledger/values";
import { type Changeable, updatePaths } from "../lookup";
import { t } from "../text";
import { type Format, mend, Mending } from "./mend";
import { repairWorld } from "./repairs";
import { SCHEMA_VERSION, worldVersion } from "./version";
import { inWorldPacks } from "./world-packs";

class Upkeep {
  readonly lines: string[] = [];
  upgraded = 0;
  failed = false;

  /** Saves a document and everything in it. */
  async visit(document: unknown): Promise<void> {
    if (document instanceof Scene) for (const token of document.tokens) await this.#visitToken(token);
    if (document instanceof Actor || document instanceof Item || document instanceof ChatMessage) {
      const mended = v.parse(v.fallback(v.array(Mending), []), storedList(document, "system.mended"));
      if (mended.length > 0) await this.#save(document, mended, { ...sourceOf(document), mended: [] }, true);
    }
    if (document instanceof Actor) for (const item of document.items) await this.visit(item);
  }

  /** An unlinked token stores only what differs from its actor, which no model ever sees by itself. */
  async #visitToken(token: TokenDocument.Implementation): Promise<void> {
    const { actor } = token;
    const format: unknown = actor?.system.constructor;
    if (token.actorLink || !actor || !isFormat(format)) return;
    const own: unknown = foundry.utils.getProperty(token.toObject(), "delta.system");
    if (isRecord(own) && Object.keys(own).length > 0) {
      const mended = mend(format, own, worldVersion());
      if (mended.length > 0) await this.#save(actor, mended, own, false);
    }
    for (const item of actor.items) await this.visit(item);
  }

  async #save(document: Changeable, mended: Mending[], system: object, isWhole: boolean): Promise<void> {
    const name = document.name ?? game.i18n.localize("TYPES.ChatMessage.card");
    try {
      // The client's copy is mended already, so a diff would be empty.
      await (isWhole ? replaceSystem(document, system) : updatePaths(document, { system }, { diff: false }));
    } catch (error) {
      console.error(error);
      this.failed = true;
      this.lines.push(t("upkeep.failed", { name }));
      return;
    }
    for (const each of mended) {
      if (each.path === "schemaVersion") this.upgraded++;
      else this.lines.push(t("upkeep.repaired", { name, ...each }));
    }
  }
}

function sourceOf(document: Changeable): object {
  const system: unknown = foundry.utils.getProperty(document.toObject(), "system");
  return isRecord(system) ? system : {};
}

function isFormat(value: unknown): value is Format {
  return typeof value === "function" && "migrations" in value;
}

/** Run by the applier as it starts. A second run finds nothing to do. */
export async function keepUp(): Promise<void> {
  const upkeep = new Upkeep();
  const isBehind = worldVersion() < SCHEMA_VERSION;
  // Actors go first, since tokens are built on them.
  for (const each of [...game.actors, ...game.items, ...game.scenes, ...game.messages]) await upkeep.visit(each);
  if (isBehind) await inWorldPacks(["Actor", "Item", "Scene"], (document) => upkeep.visit(document));
  if (isBehind && !upkeep.failed) await game.settings.set("sorceries", "schemaVersion", SCHEMA_VERSION);

  const { lines, upgraded } = upkeep;
  if (upgraded > 0) lines.unshift(t("upkeep.upgraded", { count: upgraded, version: SCHEMA_VERSION }));
  lines.push(...(await repairWorld()));
  if (lines.length > 0) await whisperToGms(t("upkeep.title"), lines);
}
