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
  for (const scene of table.world.all("Scene")) scene.prepare();
  return table;
}
