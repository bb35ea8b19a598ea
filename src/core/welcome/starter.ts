import * as v from "valibot";
import { whisperToGms } from "../chat/notice";
import type { Game } from "../game";
import { isRecord } from "../json";
import { createAll, findDocument, loadDocument } from "../lookup";
import { t } from "../text";

const LINK = /@UUID\[(Compendium\.sorceries\.[\w-]+\.(?:Actor|Item)\.(\w+))\]/g;
const Entry = v.object({ _id: v.string(), uuid: v.string(), name: v.string(), img: v.nullish(v.string()) });
export type PackEntry = v.InferOutput<typeof Entry>;

export function entriesIn(pack: string): PackEntry[] {
  const entries = v.parse(v.array(Entry), game.packs.get(`sorceries.${pack}`)?.index.contents ?? []);
  return entries.toSorted((a, b) => a.name.localeCompare(b.name));
}

/** The world's copy of a compendium entry, however it was imported. */
export function worldCopy({ uuid, _id }: Pick<PackEntry, "uuid" | "_id">): unknown {
  const [kind] = uuid.split(".").slice(-2);
  const copies = { Actor: game.actors, Item: game.items }[String(kind)] ?? game.journal;
  return findDocument(`${kind}.${_id}`) ?? copies.contents.find(({ _stats }) => _stats.compendiumSource === uuid);
}

/** Copies whatever the world lacks of these packs into a folder named for the game. Gives how many it copied. */
export async function importPacks({ id }: Game, packs: readonly string[]): Promise<number> {
  let count = 0;
  for (const pack of packs) {
    const missing = entriesIn(pack).filter((entry) => !worldCopy(entry));
    const type = game.packs.get(`sorceries.${pack}`)?.documentName;
    if (!type || missing.length === 0) continue;
    const name = t(`${id}.name`);
    const folder =
      game.folders.find((each) => each.type === type && each.name === name) ?? (await Folder.create({ name, type }));
    const sources = await Promise.all(
      missing.map(async ({ uuid }) => ({ ...(await copyOfEntry(uuid)), folder: folder?.id })),
    );
    // The ids are kept, since entries name one another by them.
    await createAll(type, null, sources);
    count += sources.length;
  }
  return count;
}

/** A compendium's copy is locked, so a starter's links lead to the world's. */
function inWorld(link: string, uuid: string, _id: string): string {
  const copy = worldCopy({ uuid, _id });
  return copy instanceof foundry.abstract.Document ? `@UUID[${copy.uuid}]` : link;
}

async function copyOfEntry(uuid: string): Promise<object> {
  const original = await loadDocument(uuid);
  const json = JSON.stringify(original instanceof foundry.abstract.Document && original.toObject());
  const source: unknown = JSON.parse(json.replaceAll(LINK, inWorld));
  if (!isRecord(source)) return {};
  return { ...source, _stats: { ...(isRecord(source._stats) && source._stats), compendiumSource: uuid } };
}

export async function loadStarter(chosen: Game): Promise<number> {
  const count = await importPacks(chosen, [chosen.readyPack, ...chosen.starterPacks]);
  await chosen.afterStarter?.();
  return count;
}

/** Tells the GM where to go once the tour is over. */
export async function pointTheWay(chosen: readonly Game[]): Promise<void> {
  const situations = chosen.flatMap(({ id, starterPacks }) =>
    starterPacks
      .flatMap(entriesIn)
      .map(worldCopy)
      .flatMap((copy) =>
        copy instanceof JournalEntry
          ? t("welcome.situation", { game: t(`${id}.name`), link: `@UUID[${copy.uuid}]` })
          : [],
      ),
  );
  const lines = [...situations, t("welcome.panel"), t("welcome.players")];
  await whisperToGms(t("welcome.ready"), lines, { links: true });
}
