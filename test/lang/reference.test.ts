import { expect, test } from "vitest";
import { actionWithId, SHARED_ACTIONS, stringsKey, topicKey, TOPICS } from "../../src/engine/index.ts";
import { GAMES, games, installGame, language } from "../memory/system.ts";

const textOf = (key: string) => (language.has(`SORCERIES.${key}`) ? language.format(`SORCERIES.${key}`) : "");
const ONE_LINE = 90;

async function actionsOf(id: string) {
  if (id === "core") return [...SHARED_ACTIONS, actionWithId("core.adopt"), actionWithId("core.crowd")];
  await installGame(id);
  return games.get(id).actions;
}

test.each(["core", ...GAMES])("each action of %s has a one-line hint, and a rule for its dialog", async (id) => {
  const faults = (await actionsOf(id)).flatMap(({ id: action, followUp, choices = {} }) => {
    const [hint, rule] = ["hint", "rule"].map((part) => textOf(`${stringsKey(action)}.${part}`));
    const canOpenDialog = !followUp || Object.values<any>(choices).some(({ control }) => control);
    return [
      ...(hint && hint.length <= ONE_LINE ? [] : [`${action}: hint`]),
      ...(rule || !canOpenDialog ? [] : [`${action}: rule`]),
    ];
  });
  expect(faults).toEqual([]);
});

test("each dialog that is no action's has a rule", () => {
  expect(TOPICS.filter((topic) => !textOf(`${topicKey(topic)}.rule`))).toEqual([]);
});
