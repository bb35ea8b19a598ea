import { automaticRequest, definePartyRest, everyActor, rowPhrase, rulesOfType } from "../../../engine";
import { asCharacter } from "../characters";
import { localize } from "../strings";
import { DOWNTIME_ICON, downtimeRows } from "./downtime";
import { endingRows, passDowntime } from "./passing";

/** Downtime for everyone on one card. Each prepares again the spells that are ticked on their sheet. The day passes for NPCs' conditions too. */
export const partyDowntime = definePartyRest({
  id: "street.partyDowntime",
  member: asCharacter,
  rest: (member, { world }) => ({
    summary: downtimeRows(world, member).map(rowPhrase).join(" · ") || localize("actions.downtime.dead"),
    requests: [automaticRequest("street.downtime", member)],
  }),
  plan({ world, choices }) {
    const npcs = everyActor(world).filter(
      (actor) =>
        rulesOfType(actor.type)?.id === "street" && !actor.hasPlayerOwner && !choices.targets.includes(actor.uuid),
    );
    const rows = npcs.flatMap((npc) =>
      endingRows(world, npc, localize("actions.partyDowntime.endsOn", { name: npc.name })),
    );
    return {
      changes: npcs.flatMap((npc) => passDowntime(world, npc)),
      preview: { rows, notes: [localize("actions.partyDowntime.note")] },
    };
  },
  cardContent: () => ({ title: localize("actions.partyDowntime.name"), img: DOWNTIME_ICON }),
});
