/** Visits every document of these kinds in the world's own compendia, each of which is unlocked meanwhile. */
export async function inWorldPacks(
  kinds: readonly string[],
  visit: (document: unknown) => Promise<void>,
): Promise<void> {
  for (const pack of game.packs) {
    if (pack.metadata.packageType !== "world" || !kinds.includes(pack.documentName)) continue;
    const { locked } = pack;
    if (locked) await pack.configure({ locked: false });
    try {
      for (const document of await pack.getDocuments()) await visit(document);
    } finally {
      if (locked) await pack.configure({ locked });
    }
  }
}
