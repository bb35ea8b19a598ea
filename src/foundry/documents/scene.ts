import { isRecord, localize, recordsIn, valueAt } from "../../engine";
import { askChore } from "../relay/ask-chore";
import { entryOfToken } from "../starters/situations";
import { seatTokens, worldCopy } from "../starters/world-copies";
import { reportRefusals } from "../warn";
import { plainData } from "./copies";

function isOurs(source: unknown): boolean {
  return String(valueAt(source, "_stats.compendiumSource")).startsWith("Compendium.sorceries.");
}

export class SorceriesScene extends Scene {
  /** One of our scenes arrives unseen. Imported by hand, it brings its tokens' actors, without which they would be dead. */
  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data, operation]: Parameters<typeof Scene.createDocuments<Temporary>>
  ): ReturnType<typeof Scene.createDocuments<Temporary>> {
    const sources = (data ?? []).map((each) => plainData<Scene.CreateData>(each));
    const actors = sources.flatMap(({ tokens }) => recordsIn(tokens).flatMap((token) => entryOfToken(token) ?? []));
    if (operation?.pack) return super.createDocuments(data, operation);

    // Where no scene is active, Foundry activates the first that is made, and the players would see its map.
    const isSecret = (actors.length > 0 || sources.some(isOurs)) && !sources.some(({ active }) => active);
    if (isSecret && !game.scenes.active) {
      await super.createDocuments([{ name: localize("situations.emptyScene"), active: true, tokenVision: false }]);
    }
    if (actors.length === 0) return super.createDocuments(data, operation);

    await reportRefusals(() => askChore({ task: "actors", actors }));
    for (const source of sources) if (isRecord(source)) seatTokens(source, (uuid) => worldCopy(uuid)?.uuid);
    return super.createDocuments(sources, operation);
  }
}
