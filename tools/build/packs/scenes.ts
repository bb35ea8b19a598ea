import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import * as v from "valibot";
import { readText } from "../../shared/files.ts";
import { isRecord, shaped } from "../../shared/shape.ts";
import type { Index } from "./check.ts";
import type { PackDocument, Source } from "./documents.ts";

/** Pixels to a square. */
const SQUARE = 100;
const SQUARE_GRID = 1;

const square = v.pipe(v.number(), v.integer());
// Strict, so that a misspelt `hidden` can't show an ambush.
const tokenSchema = v.strictObject({
  actor: v.string(),
  at: v.strictTuple([square, square]),
  hidden: v.optional(v.boolean(), false),
});
const sceneSchema = v.object({
  plan: v.strictObject({
    art: v.pipe(v.string(), v.regex(/^[\w-]+\.svg$/, "this must be the name of an SVG file in the same folder.")),
    tokens: v.optional(v.array(tokenSchema), []),
  }),
});

interface Size {
  width: number;
  height: number;
}

/** Where a scene's picture is in the project, and where it goes in the built system. */
export function artOf({ file, document }: Source): { from: string; to: string } {
  const { art } = shaped(sceneSchema, document).plan;
  const [, game = ""] = file.split("/");
  return { from: posix.join(posix.dirname(file), art), to: `maps/${game}/${art}` };
}

/** Turns a scene's `plan` into v13's Scene data, which v14 migrates. With no token vision, it needs no walls or lights. */
export function plannedScene(root: string, source: Source, index: Index, systemId: string): PackDocument {
  const { plan: _plan, ...written } = source.document;
  const { from, to } = artOf(source);
  const size = sizeOf(root, from);
  const src = `systems/${systemId}/${to}`;
  const tokens = shaped(sceneSchema, source.document).plan.tokens.map((token, position) => {
    const _id = createHash("sha256").update(`${written._id}/${position}`).digest("hex").slice(0, 16);
    return placed(_id, token, size, index, systemId);
  });
  return {
    ...size,
    padding: 0,
    background: { src },
    backgroundColor: "#111111",
    thumb: src,
    grid: { type: SQUARE_GRID, size: SQUARE, alpha: 0.1 },
    tokenVision: false,
    fog: { exploration: false },
    active: false,
    navigation: false,
    ownership: { default: 0 },
    ...written,
    tokens,
  };
}

function sizeOf(root: string, art: string): Size {
  if (!existsSync(join(root, art))) throw new Error(`the picture ${art} is missing.`);
  const [tag = ""] = /<svg\s[^>]*>/.exec(readText(root, art)) ?? [];
  const pixels = (name: string): number => {
    const value = Number(new RegExp(`\\s${name}=["'](\\d+)["']`).exec(tag)?.[1]);
    if (value > 0 && value % SQUARE === 0) return value;
    throw new Error(`the picture ${art} needs a ${name} attribute in whole squares of ${SQUARE} pixels.`);
  };
  return { width: pixels("width"), height: pixels("height") };
}

function placed(
  _id: string,
  { actor: uuid, at, hidden }: v.InferOutput<typeof tokenSchema>,
  map: Size,
  index: Index,
  systemId: string,
): PackDocument {
  const found = index.get(uuid);
  if (found?.documentName !== "Actor") throw new Error(`the token's actor ${uuid} leads nowhere.`);
  const actor = found.document;
  const prototype = isRecord(actor.prototypeToken) ? actor.prototypeToken : {};
  const { appendNumber: _number, prependAdjective: _adjective, randomImg: _random, ...look } = prototype;

  const [x, y] = [at[0] * SQUARE, at[1] * SQUARE];
  const [right, bottom] = [x + Number(look.width ?? 1) * SQUARE, y + Number(look.height ?? 1) * SQUARE];
  if (x < 0 || y < 0 || right > map.width || bottom > map.height) {
    const squares = `${map.width / SQUARE} by ${map.height / SQUARE} squares`;
    throw new Error(`${String(actor.name)} at [${at.join(", ")}] is off the map, which is ${squares}, counted from 0.`);
  }
  return {
    name: actor.name,
    ...look,
    texture: { src: actor.img, ...(isRecord(look.texture) && look.texture) },
    _id,
    actorId: actor._id,
    delta: { _id, system: {}, items: [], effects: [], flags: {} },
    x,
    y,
    hidden,
    // An id alone doesn't say which compendium the actor is in.
    flags: { ...(isRecord(look.flags) && look.flags), [systemId]: { actor: uuid } },
  };
}
