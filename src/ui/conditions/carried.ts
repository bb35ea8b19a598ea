// The list of the conditions that something carries, on its sheet.
import * as v from "valibot";
import {
  carriedBy,
  CarriedCondition,
  carriedTags,
  type Carrier,
  carriesPathOf,
  editCarried,
  EMPTIED_FLAG,
  isSame,
  type Stored,
  termsLines,
  USUAL_CONDITION_ICON,
} from "../../engine";
import { client, saveInTurn } from "../../foundry";
import { once } from "../buttons/act-button";

/** The context for the `core/carried` and `core/carried-rows` partials. */
export interface CarriedView {
  editable: boolean;
  rows: { name: string; img: string; tags: string[]; summary: string; json: string }[];
}

export function carriedView(holder: Stored, { game }: Pick<Carrier, "game">, editable: boolean): CarriedView {
  const rows = carriedBy(holder).map((carried) => ({
    name: carried.name,
    img: carried.img ?? USUAL_CONDITION_ICON,
    tags: carriedTags(game, carried),
    summary: termsLines(game, carried).join(" "),
    json: JSON.stringify(carried),
  }));
  return { editable, rows };
}

/** Handles a `data-action="carried"` button. A row is known by what it holds, since others may move it meanwhile. */
export function pressCarriedButton(
  event: MouseEvent,
  button: HTMLElement,
  holder: Stored,
  carrier: Carrier,
): Promise<void> {
  const json = button.closest<HTMLElement>("[data-carried]")?.dataset.carried;
  const earlier = json === undefined ? undefined : v.parse(CarriedCondition, JSON.parse(json));
  return once(`${holder.uuid} carried ${json}`, event, async () => {
    const isRemoval = button.dataset.does === "remove";
    const written = isRemoval ? null : await editCarried(client, carrier, earlier);
    if (!written && !isRemoval) return;
    await saveInTurn(holder, () => {
      const all = carriedBy(holder);
      const place = all.findIndex((each) => isSame(each, earlier));
      return {
        [carriesPathOf(holder)]: all.toSpliced(place < 0 ? all.length : place, 1, ...(written ? [written] : [])),
        ...(isRemoval && { [EMPTIED_FLAG]: true }),
      };
    });
  });
}
