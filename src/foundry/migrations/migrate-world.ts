// Saves what loading has migrated or repaired, and tells the GM.
import * as v from "valibot";
import { Data, type Doc, isDoc, listAt, localize, readList, SCHEMA_VERSION, type TokenDoc } from "../../engine";
import { replaceSystem } from "../compat";
import { withoutFingerprints } from "../format-1/fingerprints";
import { Correction } from "../models/migrate";
import { WORLD_FORMAT } from "../models/version";
import { whisperToGms } from "../notice";
import { readSetting, writeSetting } from "../settings";
import { updatePaths, writable } from "../world/documents";
import { world } from "../world/world";
import { repairWorld } from "./repairs";
import { migratedOverrides, TOKEN_FORMAT_PATH } from "./token-overrides";
import { inWorldPacks } from "./world-packs";

class WorldSaver {
  readonly lines: string[] = [];
  upgraded = 0;
  failed = false;

  /** Saves a document and everything in it. `system` stands in for its own. */
  async visit(document: unknown, system?: Data): Promise<void> {
    if (isDoc(document, "Scene")) for (const token of document.tokens.contents) await this.#visitToken(token);
    if (isDoc(document, "Actor") || isDoc(document, "Item") || isDoc(document, "ChatMessage")) {
      const corrections = readList(Correction, listAt(document, "system.mended"));
      const whole = (): Data => ({ ...(system ?? v.parse(Data, document.toObject().system)), mended: [] });
      if (corrections.length > 0)
        await this.#save(document, corrections, () => replaceSystem(writable(document), whole()));
    }
    if (isDoc(document, "Actor")) for (const item of document.items.contents) await this.visit(item);
  }

  async #visitToken(token: TokenDoc): Promise<void> {
    const { actor } = token;
    if (token.actorLink || !actor) return;
    const { system, corrections } = migratedOverrides(world, token);
    const write = async (): Promise<void> => {
      // The client's copy is corrected already, so a diff would be empty.
      await updatePaths(actor, { system }, { diff: false });
      await updatePaths(token, { [TOKEN_FORMAT_PATH]: SCHEMA_VERSION });
    };
    if (corrections.length > 0) await this.#save(actor, corrections, write);
    for (const item of actor.items.contents) await this.visit(item);
  }

  async #save(document: Doc, corrections: Correction[], write: () => Promise<unknown>): Promise<void> {
    const name = isDoc(document, "ChatMessage") ? game.i18n.localize("TYPES.ChatMessage.card") : document.name;
    try {
      await write();
    } catch (error) {
      console.error(error);
      this.failed = true;
      this.lines.push(localize("migration.failed", { name }));
      return;
    }
    for (const { path, was, now } of corrections) {
      if (path === "schemaVersion") this.upgraded++;
      else this.lines.push(localize("migration.repaired", { name, path, was, now }));
    }
  }
}

/** Run by the applier as it starts. A second run finds nothing to do. */
export async function migrateWorld(): Promise<void> {
  const saver = new WorldSaver();
  const isBehind = readSetting(WORLD_FORMAT) < SCHEMA_VERSION;
  // Cards go first, while other documents still carry what they were. Then actors, since tokens are built on them.
  const cards = withoutFingerprints(world);
  for (const message of world.all("ChatMessage")) await saver.visit(message, cards.get(message.id));
  for (const each of [...world.all("Actor"), ...world.all("Item"), ...world.all("Scene")]) await saver.visit(each);
  // A compendium's entry is migrated whenever it is loaded, so one that can't be saved need not hold up play.
  const isSaved = !saver.failed;
  if (isBehind)
    await inWorldPacks(["Actor", "Item", "Scene"], (document) => saver.visit(document)).catch(console.error);
  if (isBehind && isSaved) await writeSetting(WORLD_FORMAT.key, SCHEMA_VERSION);

  const { lines, upgraded } = saver;
  if (upgraded > 0) lines.unshift(localize("migration.upgraded", { count: upgraded, version: SCHEMA_VERSION }));
  lines.push(...(await repairWorld()));
  if (lines.length > 0) await whisperToGms(localize("migration.title"), lines);
}
