// The chat messages that hold cards.
import {
  type CardUpdate,
  type Data,
  type Envelope,
  escapeHtml,
  type MessageDoc,
  type NewCard,
  withoutInlineRolls,
} from "../../engine";
import { rollJson } from "../rolls/throw";
import { documentClassOf, foundryActor, updatePaths } from "./documents";

function messageData({ speaker: { actor, alias }, title, whisper, blind }: Envelope): Data {
  const speaking = foundryActor(actor);
  return {
    speaker: { ...(speaking && ChatMessage.getSpeaker({ actor: speaking })), alias },
    content: withoutInlineRolls(`<p>${escapeHtml(title)}</p>`),
    whisper,
    blind,
  };
}

export async function createCardMessage(card: NewCard): Promise<void> {
  const rolls = card.roll ? [await rollJson(card.roll, card.roll.faces)] : [];
  const sound = rolls.length > 0 && !game.dice3d ? CONFIG.sounds.dice : null;
  const source = {
    ...messageData(card),
    _id: card.id,
    type: "card",
    author: game.user.id,
    rolls,
    sound,
    system: card.system,
  };
  await documentClassOf("ChatMessage").createDocuments([structuredClone(source)], { keepId: true });
}

export function updateCardMessage(card: MessageDoc, { system, envelope, opened }: CardUpdate): Promise<void> {
  const changes = { ...(envelope && messageData(envelope)), system };
  return updatePaths(card, changes, opened.length > 0 ? { sorceries: { opened } } : {});
}
