import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { describe, expect, it } from "vitest";
import { buildPacks } from "../../tools/build/packs/index.ts";
import { manifest, scratch } from "./scratch.ts";

const [OGRE, YARD] = ["ogre000000000000", "yard000000000000"];
const actor = `Compendium.sorceries.demo-foes.Actor.${OGRE}`;
const ART = '<svg xmlns="http://www.w3.org/2000/svg" stroke-width="3" width="600" height="400"/>';

async function build(plan, art = ART) {
  const prototypeToken = { name: "A shape", width: 2, height: 2, appendNumber: true };
  const root = scratch({
    "packs/demo/foes/ogre.yml": { _id: OGRE, name: "Ogre", type: "demoHero", img: "ogre.svg", prototypeToken },
    "packs/demo/scenes/yard.yml": { _id: YARD, name: "Yard", plan: { art: "yard.svg", ...plan } },
    "packs/demo/scenes/yard.svg": art,
  });
  await buildPacks(root, join(root, "out"), manifest({ "demo-foes": "Actor", "demo-scenes": "Scene" }));
  return join(root, "out");
}

describe("a scene's plan", () => {
  it("becomes a scene that needs no lights, with its picture and its tokens", async () => {
    const out = await build({ tokens: [{ actor, at: [4, 2], hidden: true }] });
    const level = new ClassicLevel<string, any>(join(out, "packs", "demo-scenes"), { valueEncoding: "json" });
    const records = Object.fromEntries(await level.iterator().all());
    await level.close();

    const scene = records[`!scenes!${YARD}`];
    expect(scene).toMatchObject({ width: 600, height: 400, padding: 0, tokenVision: false, grid: { size: 100 } });
    expect(scene).not.toHaveProperty("levels");
    expect(scene.background.src).toBe("systems/sorceries/maps/demo/yard.svg");
    expect(readFileSync(join(out, "maps/demo/yard.svg"), "utf8")).toBe(ART);
    const ids = `${YARD}.${scene.tokens[0]}`;
    const token = records[`!scenes.tokens!${ids}`];
    expect(token).toMatchObject({ name: "A shape", texture: { src: "ogre.svg" }, actorId: OGRE, width: 2 });
    expect(token).toMatchObject({ x: 400, y: 200, hidden: true });
    expect(token).not.toHaveProperty("appendNumber");
    expect(records[`!scenes.tokens.delta!${ids}.${token.delta}`]).toMatchObject({ items: [], system: {} });
  });

  it.each([
    [{ art: "gone.svg" }, "yard.yml: the picture packs/demo/scenes/gone.svg is missing."],
    [{ tokens: [{ actor: `${actor}x`, at: [0, 0] }] }, `the token's actor ${actor}x leads nowhere.`],
    [{ tokens: [{ actor, at: [5, 0] }] }, "Ogre at [5, 0] is off the map, which is 6 by 4 squares"],
    [{ tokens: [{ actor, at: [0, -1] }] }, "is off the map"],
    [{ tokens: [{ actor, at: [0, 0], hiden: true }] }, "plan.tokens.0.hiden"],
  ])("refuses %j", (plan, message) => expect(build(plan)).rejects.toThrow(message));

  it("refuses a picture with no size", () =>
    expect(build({}, '<svg viewBox="0 0 600 400"/>')).rejects.toThrow("needs a width attribute"));
});
