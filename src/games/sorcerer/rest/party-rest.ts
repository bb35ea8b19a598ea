import {
  type ActionRequest,
  type ActorDoc,
  automaticRequest,
  candidates,
  definePartyRest,
  findActor,
  inSight,
  isDead,
  type Picker,
  shownToGm,
  toggleChoice,
} from "../../../engine";
import { asCharacter, isDemon } from "../characters";
import { localize } from "../strings";
import { restEffects, restSummary } from "./rest";
import { timePassing } from "./wane";

/** The players' characters and their demons, and any other demon that is on the scene. */
function usualParty(picker: Picker): string[] {
  const here = inSight(picker).map(({ uuid }) => uuid);
  const isPlaying = (actor: ActorDoc): boolean => {
    if (!isDemon(actor)) return actor.hasPlayerOwner;
    const servesPlayer = findActor(picker.world, actor.system.master)?.hasPlayerOwner ?? false;
    return (here.includes(actor.uuid) || servesPlayer) && actor.system.presence === "present";
  };
  return candidates(picker).flatMap((actor) => (isPlaying(actor) && !isDead(actor) ? actor.uuid : []));
}

/** Rest for everyone on one card and, with `wane`, the passing of time for the demons among them. */
export const partyRest = definePartyRest({
  id: "sorcerer.partyRest",
  member: asCharacter,
  choices: { wane: toggleChoice({ half: false }) },
  party: { suggest: usualParty },
  form: () => ["targets", "wane"],
  rest(member, { world, choices }) {
    const secret = isDemon(member);
    const waning = choices.wane && isDemon(member) ? timePassing(world, member, false) : undefined;
    const requests: ActionRequest[] = [];
    if (restEffects(world, member).length > 0) requests.push(automaticRequest("sorcerer.rest", member, {}, { secret }));
    if (waning) requests.push(automaticRequest("sorcerer.wane", member, { rested: true }, { secret }));
    return { summary: shownToGm<string>(restSummary(world, member, waning?.lines)), requests };
  },
  plan: () => ({ preview: { notes: [localize("about.rest")] } }),
});
