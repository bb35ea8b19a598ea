import { actorsChoice, automaticRequest, type Choosing, definePartyRest, partyOf } from "../../../engine";
import { allCharacters, asCharacter, pickedCharacters } from "../characters";
import { DAY } from "../durations";
import { localize } from "../strings";
import { ageCharacters, NEW_DAY } from "../time/ageing";
import { recoverySummary, SUNRISE_ICON } from "./recovery";

function deprivedMembers(choosing: Choosing): string[] {
  return partyOf(choosing)
    .map(asCharacter)
    .flatMap(({ uuid, system }) => (system.deprived ? uuid : []));
}

/** A new day for everyone on one card. */
export const newDay = definePartyRest({
  id: "openquest.newDay",
  member: asCharacter,
  choices: {
    deprived: actorsChoice({
      // The toggle on a sheet has the same name, and the hint is for that.
      hint: () => undefined,
      suggest: deprivedMembers,
      among: ({ world, choices }: Choosing<null, { targets: string[] }>) => pickedCharacters(world, choices.targets),
    }),
  },
  form: () => ["targets", "deprived"],

  rest(member, { world, choices }) {
    const deprived = choices.deprived.includes(member.uuid);
    return {
      summary: recoverySummary(world, member, deprived),
      requests: [automaticRequest("openquest.rest", member, { deprived })],
    };
  },
  // The day passes for the GM's other characters too, though they don't rest.
  plan({ world, choices }) {
    const others = allCharacters(world).filter(
      ({ uuid, hasPlayerOwner }) => !hasPlayerOwner && !choices.targets.includes(uuid),
    );
    const { rows, ...ageing } = ageCharacters(world, others, DAY, NEW_DAY);
    return { ...ageing, preview: { rows, notes: [localize("actions.rest.note")] } };
  },
  cardContent: () => ({ title: localize("actions.newDay.name"), img: SUNRISE_ICON }),
});
