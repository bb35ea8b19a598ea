import type { Browser } from "@playwright/test";
import { type Figure, newWorld } from "./measure.ts";

/** Runs in the browser. A Maleficence at this many unlinked tokens: its writes, and its size before and after they answer. */
async function blast(count) {
  const system = { hp: { value: 20, max: 20 } };
  const [ada, thug] = await Actor.implementation.createDocuments([
    { name: "Ada", type: "streetMage" },
    { name: "Thug", type: "streetNpc", system },
  ]);
  const token = (await thug.getTokenDocument()).toObject();
  const targets = await game.scenes.active.createEmbeddedDocuments(
    "Token",
    Array.from({ length: count }, () => token),
  );
  previewHost.writes.splice(0);
  const card = await game.system.api.act("street.maleficence", ada, { area: true, targets });
  const writes = previewHost.writes.map(({ documentName }) => documentName);
  const size = () => new Blob([JSON.stringify(card.toObject())]).size;
  const asked = size();
  const until = async (isSo) => {
    while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 50));
    return isSo();
  };
  (
    await until(() =>
      document.querySelector(
        `[data-message-id="${card.id}"] [data-action=${count > 1 ? "rollForNpcs" : "answer"}]:enabled`,
      ),
    )
  ).click();
  await until(() => card.system.plan.length === 0 && card.system.steps.every(({ state }) => !state));
  return { writes, asked, answered: size() };
}

export async function* actions(browser: Browser): AsyncIterable<Figure> {
  const { gm, close } = await newWorld(browser);
  for (const count of [1, 10, 100]) {
    const { writes, asked, answered } = await gm.run(blast, count);
    const cardWrites = writes.filter((name) => name === "ChatMessage").length;
    const others = writes.length - cardWrites;
    if (count === 100) {
      yield {
        what: "Writes for an action that spends Mana",
        measured: `${others} to the actor, ${cardWrites} to the card`,
        budget: "1, 2",
        met: others === 1 && cardWrites <= 2,
      };
    }
    const limit = 4000 + 300 * count;
    yield {
      what: `A card with ${count} ${count > 1 ? "targets" : "target"}`,
      measured: `${asked} bytes, and ${answered} once all have answered`,
      budget: `${limit}`,
      met: answered < limit,
    };
  }
  await close();
}
