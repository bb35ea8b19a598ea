import { isRecord, recordsIn } from "../../engine";
import { askChore } from "../relay/ask-chore";
import { entryOfToken } from "../starters/situations";
import { seatTokens, worldCopy } from "../starters/world-copies";
import { reportRefusals } from "../warn";
import { plainData } from "./copies";

export class SorceriesScene extends Scene {
  /** One of our scenes that is imported by hand brings its tokens' actors, without which they would be dead. */
  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data, operation]: Parameters<typeof Scene.createDocuments<Temporary>>
  ): ReturnType<typeof Scene.createDocuments<Temporary>> {
    const sources = (data ?? []).map((each) => plainData<Scene.CreateData>(each));
    const actors = sources.flatMap(({ tokens }) => recordsIn(tokens).flatMap((token) => entryOfToken(token) ?? []));
    if (operation?.pack || actors.length === 0) return super.createDocuments(data, operation);

    await reportRefusals(() => askChore({ task: "actors", actors }));
    for (const source of sources) if (isRecord(source)) seatTokens(source, (uuid) => worldCopy(uuid)?.uuid);
    return super.createDocuments(sources, operation);
  }
}
