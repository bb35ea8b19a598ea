// A card that is picked by hand in the wizard lies on no table until Finish, so its draft is read instead.
import * as v from "valibot";
import { isRecord, readList, valueAt, type World } from "../../../engine";
import { allDraws } from "../chronicle/draws";

/** The keys of a draft that hold the spread, in order. */
export const PLACES = ["card0", "card1", "card2", "card3", "card4", "card5", "card6"];

const Draft = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())), {});

/** Only the drafts of those who are online count, since nobody else could put an abandoned one's cards back. */
export function pickedInWizards(world: World): string[] {
  const drafts = world.all("User").flatMap(({ active, _source }) => {
    const stored = active && valueAt(_source, "flags.sorceries.drafts");
    return isRecord(stored) ? Object.entries(stored).filter(([key]) => key.startsWith("awakening-")) : [];
  });
  return drafts.flatMap(([, text]) => {
    const draft = v.parse(Draft, text);
    // The table says where a dealt card lies, and a GM may have put it back.
    const dealt = allDraws(world).flatMap(({ waiting, cards }) => (waiting && waiting.draft === draft.id ? cards : []));
    return readList(
      v.string(),
      PLACES.map((place) => draft[place]),
    ).filter((card) => card && !dealt.includes(card));
  });
}
