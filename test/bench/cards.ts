import type { Browser } from "@playwright/test";
import { cardSize } from "../support/card-size.ts";
import { type Figure, newWorld } from "./measure.ts";

/** Everyone in a round of Sorcerer rolls an action of their own, and the rest answer one. */
const COUNTS = { street: [10, 100], sorcerer: [10], ancient: [10, 100], openquest: [10, 100], awakening: [10, 100] };

/** Runs in the browser. Each game's most crowded card, on this many unlinked tokens, once all have answered. */
async function crowded([id, count]) {
  const { act } = game.system.api;
  const tokensOf = async (type, system = {}) => {
    const token = (
      await (await Actor.implementation.create({ name: "Thug", type, system })).getTokenDocument()
    ).toObject();
    const sources = Array.from({ length: count }, () => token);
    return (await game.scenes.active.createEmbeddedDocuments("Token", sources)).map(({ actor }) => actor);
  };
  const ada = (type, ...items) => Actor.implementation.create({ name: "Ada", type, items });
  const health = { value: 50, max: 50 };
  const scenes = {
    street: async () =>
      act("street.maleficence", await ada("streetMage"), {
        area: true,
        targets: await tokensOf("streetNpc", { hp: health }),
      }),
    async sorcerer() {
      await Combat.implementation.create({ active: true });
      for (const each of await tokensOf("sorcererNpc")) await act("sorcerer.declare", each, { against: 2 });
      return act("sorcerer.lock", null, {});
    },
    async ancient() {
      const system = {
        state: "bottled",
        minutes: 60,
        began: game.time.worldTime,
        rows: [{ effect: "damage", amount: 20 }],
      };
      const actor = await ada("ancientSorcerer", { name: "Blast", type: "ancientSpell", system });
      const targets = await tokensOf("ancientNpc", { health, armour: 2 });
      return act("ancient.release", actor, { item: actor.items.contents[0], targets });
    },
    openquest: async () =>
      act("openquest.test", await ada("openquestCharacter"), { targets: await tokensOf("openquestNpc") }),
    awakening: async () =>
      act("awakening.oppose", await ada("awakeningNeonate"), { targets: await tokensOf("awakeningNpc") }),
  };
  const card = await scenes[id]();
  const isDone = () => card.system.plan.length === 0 && card.system.steps.every(({ state }) => state === "applied");
  const button = `[data-message-id="${card.id}"] [data-action=rollForNpcs]:enabled`;
  for (let isPressed = false; !isDone(); await new Promise((resolve) => setTimeout(resolve, 50))) {
    if (isPressed || !document.querySelector(button)) continue;
    document.querySelector(button).click();
    isPressed = true;
  }
  return card.toObject();
}

export async function* cards(browser: Browser): AsyncIterable<Figure> {
  for (const [id, counts] of Object.entries(COUNTS)) {
    const { gm, close } = await newWorld(browser);
    for (const count of counts) {
      const { action, size, budget } = cardSize(await gm.run(crowded, [id, count]));
      yield {
        what: `The card of ${action}, with ${count}`,
        measured: `${size} bytes`,
        budget: `${budget}`,
        met: size < budget,
      };
    }
    await close();
  }
}
