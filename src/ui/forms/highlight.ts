// Pointing at a name that has `data-points-at` highlights that actor's token, if the user can see it.
import { tokensFor } from "../../engine";
import { viewer } from "../../foundry";
import { orElse } from "../guard";
import { drawingOf } from "../map/drawing";
import { isElement } from "./controls";

interface Hoverable {
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): unknown;
  _onHoverOut(event: Event): unknown;
}

let pointedAt: string | undefined;
let lit: Hoverable | undefined;

/** It goes by whatever the pointer enters next, since a name that is redrawn or closed is never left. */
export function highlightTokens(page: HTMLElement): void {
  page.addEventListener("pointerover", onPointerOver, { capture: true });
}

function onPointerOver(event: PointerEvent): void {
  const name = isElement(event.target) ? event.target.closest<HTMLElement>("[data-points-at]") : null;
  const uuid = name?.dataset.pointsAt;
  if (uuid === pointedAt) return;
  const before = lit;
  [pointedAt, lit] = [uuid, undefined];
  void orElse(() => before?._onHoverOut(event), undefined);
  if (!uuid) return;
  void orElse(() => {
    const token: unknown = tokensFor(viewer.screen.tokensInSight, { uuid }).map(drawingOf).find(Boolean);
    if (!isHoverable(token)) return;
    lit = token;
    token._onHoverIn(event, { hoverOutOthers: true });
  }, undefined);
}

/** Foundry's types keep these two for subclasses, though systems call them. */
function isHoverable(token: unknown): token is Hoverable {
  return token instanceof Object && "_onHoverIn" in token;
}
