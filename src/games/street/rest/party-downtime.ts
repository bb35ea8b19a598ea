import { automaticRequest, definePartyRest, rowPhrase } from "../../../engine";
import { asCharacter } from "../characters";
import { localize } from "../strings";
import { DOWNTIME_ICON, downtimeRows } from "./downtime";

/** Downtime for everyone on one card. Each prepares again the spells that are ticked on their sheet. */
export const partyDowntime = definePartyRest({
  id: "street.partyDowntime",
  member: asCharacter,
  rest: (member) => ({
    summary: downtimeRows(member).map(rowPhrase).join(" · ") || localize("actions.downtime.dead"),
    requests: [automaticRequest("street.downtime", member)],
  }),
  plan: () => ({ preview: { notes: [localize("actions.partyDowntime.note")] } }),
  cardContent: () => ({ title: localize("actions.partyDowntime.name"), img: DOWNTIME_ICON }),
});
