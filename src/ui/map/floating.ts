import { harmSince, signed, tokensFor, valueAt } from "../../engine";
import { engineDoc, HARM_BEFORE, viewer } from "../../foundry";
import { orElse } from "../guard";
import { drawingOf } from "./drawing";

/** Floats an actor's harm or healing over its tokens. Each client decides for its own user. */
export function floatHarm(changed: Actor.Implementation, _changes: object, options: object): void {
  void orElse(async () => {
    const actor = engineDoc("Actor", changed);
    const by = harmSince(viewer, actor, valueAt(options, `${HARM_BEFORE}.${actor.id}`));
    if (by === 0) return;
    const style = { fill: by < 0 ? "#ff6b6b" : "#72f0a2", fontSize: 32, stroke: 0x000000, strokeThickness: 4 };
    const drawn = tokensFor(viewer.screen.tokensInSight, actor).flatMap((token) => drawingOf(token) ?? []);
    await Promise.all(
      drawn.map(async ({ center }) => canvas.interface?.createScrollingText(center, signed(by), style)),
    );
  }, undefined);
}
