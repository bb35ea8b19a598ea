import { defineAction } from "../../../core/actions/action";
import { targetsChoice } from "../../../core/actions/choices";
import { candidates, findTargets, targetsField } from "../../../core/actions/targets";
import { refuse } from "../../../core/refusal";
import { t } from "../../../core/text";
import { asCharacter, DEAD } from "../characters";
import { DOWNTIME_ICON, restRows } from "./downtime";

/** Downtime for everyone on one card. Each prepares again the spells that are ticked on their sheet. */
export const partyDowntime = defineAction({
  id: "street.partyDowntime",
  gmOnly: true,
  choices: { targets: targetsChoice },
  facts: {},
  subject: () => null,
  suggest: () => ({
    targets: candidates("street")
      .filter((actor) => actor.hasPlayerOwner && !actor.statuses.has(DEAD))
      .map(({ uuid }) => uuid),
  }),
  form(_none, { targets }) {
    const partyFirst = candidates("street", targets).toSorted(
      (a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner),
    );
    return [targetsField(partyFirst, { many: true, label: t("street.actions.partyDowntime.who") })];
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
      forecast: { rows, notes: [t("street.actions.partyDowntime.note")] },
      judge: () => "rested",
      resolve: () => ({
        requests: party.map((actor) => ({ action: "street.downtime", actor, choices: {}, automatic: true })),
      }),
    };
  },
  tell: () => ({ title: t("street.actions.partyDowntime.name"), img: DOWNTIME_ICON }),
});
