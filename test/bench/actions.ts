import type { Browser } from "@playwright/test";
import { type Figure, newWorld } from "./measure.ts";

/** Runs in the browser. The kinds of document that a Maleficence at a hundred tokens writes to. */
async function writesOfBlast() {
  const [ada, thug] = await Actor.implementation.createDocuments([
    { name: "Ada", type: "streetMage" },
    { name: "Thug", type: "streetNpc" },
  ]);
  const token = (await thug.getTokenDocument()).toObject();
  const sources = Array.from({ length: 100 }, () => token);
  const targets = await game.scenes.active.createEmbeddedDocuments("Token", sources);
  previewHost.writes.splice(0);
  await game.system.api.act("street.maleficence", ada, { area: true, targets });
  return previewHost.writes.map(({ documentName }) => documentName);
}

export async function* actions(browser: Browser): AsyncIterable<Figure> {
  const { gm, close } = await newWorld(browser);
  const writes = await gm.run(writesOfBlast);
  const cardWrites = writes.filter((name) => name === "ChatMessage").length;
  const others = writes.length - cardWrites;
  yield {
    what: "Writes for an action that spends Mana",
    measured: `${others} to the actor, ${cardWrites} to the card`,
    budget: "1, 2",
    met: others === 1 && cardWrites <= 2,
  };
  await close();
}
