import {
  type ActionRequest,
  automaticRequest,
  defineDicelessAction,
  oneOfChoice,
  publicName,
  textChoice,
  withoutControl,
  type World,
} from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { asCharacter, type Demon, findCharacter } from "../characters";
import { localize } from "../strings";

const REASONS = ["starved", "termOver", "lost"] as const;

/** A master's own row on a card that they may not otherwise see, so that no demon leaves their sheet unannounced. */
export const loseDemon = defineDicelessAction({
  id: "sorcerer.loseDemon",
  followUp: true,
  passive: true,
  secretRequests: true,
  asksConsent: true,
  actor: asCharacter,
  choices: { name: withoutControl(textChoice()), reason: oneOfChoice(REASONS) },
  facts: announcementFacts,
  plan: ({ choices: { name, reason } }) => announce(localize(`actions.loseDemon.${reason}`, { name })),
  cardContent(step) {
    const { name, reason } = step.choices;
    const content = announcementContent("loseDemon")(step);
    // Any other loss is told by the card that brought it about.
    if (reason === "lost") return content;
    return { ...content, deed: "lost", summary: localize(`deeds.${reason}`, { name: step.actor.name, target: name }) };
  },
});

export function tellMaster(world: World, demon: Demon, reason: (typeof REASONS)[number]): ActionRequest[] {
  const master = findCharacter(world, demon.system.master);
  return master?.hasPlayerOwner
    ? [automaticRequest(loseDemon.id, master, { name: publicName(world, demon), reason })]
    : [];
}
