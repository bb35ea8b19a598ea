import { actorsChoice, automaticRequest, type Choosing, definePartyRest, partyOf } from "../../../engine";
import { asCharacter, pickedCharacters } from "../characters";
import { localize } from "../strings";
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
  plan: () => ({ preview: { notes: [localize("actions.rest.note")] } }),
  cardContent: () => ({ title: localize("actions.newDay.name"), img: SUNRISE_ICON }),
});
