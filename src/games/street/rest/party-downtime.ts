import {
  automaticRequest,
  clocksChoice,
  definePartyRest,
  everyActor,
  planTicks,
  rowPhrase,
  rulesOfType,
  Ticked,
  ticksContent,
} from "../../../engine";
import { asCharacter } from "../characters";
import { localize } from "../strings";
import { DOWNTIME_ICON, downtimeRows } from "./downtime";
import { endingRows, passDowntime } from "./passing";

/**
 * Downtime for everyone on one card. Each prepares again the spells that are ticked on their sheet. The day passes for
 * NPCs' conditions too, and for whichever of the gangs' clocks the GM picks.
 */
export const partyDowntime = definePartyRest({
  id: "street.partyDowntime",
  member: asCharacter,
  choices: { clocks: clocksChoice() },
  form: () => ["targets", "clocks"],
  facts: { ticked: Ticked },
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
    const clocks = planTicks(world, choices.clocks);
    return {
      facts: { ticked: clocks.ticked },
      changes: [...npcs.flatMap((npc) => passDowntime(world, npc)), ...clocks.changes],
      preview: { rows: [...rows, ...clocks.rows], notes: [localize("actions.partyDowntime.note")] },
    };
  },
  cardContent: ({ facts }) => ({
    ...ticksContent(facts.ticked),
    title: localize("actions.partyDowntime.name"),
    img: DOWNTIME_ICON,
  }),
});
