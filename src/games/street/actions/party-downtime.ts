import { defineAction, nobody } from "../../../core/actions/action";
import { targetsChoice } from "../../../core/actions/choices";
import { candidates, findTargets, partyOf, targetsField } from "../../../core/actions/targets";
import { refuse } from "../../../core/refusal";
import { asCharacter } from "../characters";
import { say } from "../words";
import { DOWNTIME_ICON, restRows } from "./downtime";
import { next } from "./requests";

/** Downtime for everyone on one card. Each prepares again the spells that are ticked on their sheet. */
export const partyDowntime = defineAction({
  id: "street.partyDowntime",
  gmOnly: true,
  choices: { targets: targetsChoice },
  facts: {},
  subject: nobody,
  suggest: () => ({
    targets: partyOf("street").map(({ uuid }) => uuid),
  }),
  form(_none, { targets }) {
    const partyFirst = candidates("street", targets).toSorted(
      (a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner),
    );
    return [targetsField(partyFirst, { many: true, label: say("actions.partyDowntime.who") })];
  },
  prepare(_none, { targets }) {
    const party = findTargets(targets).map(asCharacter);
    if (party.length === 0) refuse("refusals.noTargets");
    const rows = party.map((actor) => {
      const changes = restRows(actor).map(({ label, text }) => `${label} ${text}`);
      return { label: actor.name, text: changes.join(" · ") };
    });
    return {
      facts: {},
      forecast: { rows, notes: [say("actions.partyDowntime.note")] },
      judge: () => "rested",
      resolve: () => ({
        requests: party.map((actor) => next("downtime", actor)),
      }),
    };
  },
  tell: () => ({ title: say("actions.partyDowntime.name"), img: DOWNTIME_ICON }),
});
