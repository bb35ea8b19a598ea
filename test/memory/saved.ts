import { SCHEMA_VERSION } from "../../src/engine/index.ts";
import { mergeObject } from "../host/common/objects.ts";
import { foundryLayer } from "./system.ts";
import { Table } from "./table.ts";

/** A world that was saved by any release, as it is once a GM has opened it. */
export function openSaved(saved: any): Table {
  const table = new Table({ saved });
  const upgraded = foundryLayer.withoutFingerprints(table.world);
  for (const name of ["ChatMessage", "Actor", "Item"]) {
    for (const document of table.world.all(name)) {
      if (upgraded.has(document.id)) document._source.system = JSON.parse(JSON.stringify(upgraded.get(document.id)));
      for (const { system } of [document._source, ...(document._source.items ?? [])])
        if (system?.mended) system.mended = [];
      document.prepare();
    }
  }
  for (const token of table.world.all("Scene").flatMap((scene) => scene.tokens.contents)) {
    const { system, corrections } = foundryLayer.migratedOverrides(table.world, token);
    // Foundry merges an update into what a token stores.
    const changes = { delta: { system }, flags: { sorceries: { format: SCHEMA_VERSION } } };
    if (corrections.length > 0) mergeObject(token._source, JSON.parse(JSON.stringify(changes)));
    token.prepare();
  }
  table.world.format = SCHEMA_VERSION;
  return table;
}
