import * as v from "valibot";
import type { Viewer } from "../world/world";
import type { Guarded } from "./restricted";
import { canSee, type Visibility } from "./visibility";

const StoredVisibility: v.GenericSchema<Visibility> = v.lazy(() =>
  v.union([
    v.picklist(["everyone", "gm"]),
    v.object({ uuid: v.string(), needs: v.picklist(["LIMITED", "OBSERVER", "OWNER", "scores"]) }),
    v.object({ users: v.array(v.string()) }),
    v.object({ all: v.array(StoredVisibility) }),
  ]),
);

/** Guarded words as plain data, for a card to keep. */
export type StoredText = string | { visibility: Visibility; text: StoredText; otherwise: StoredText };

export const StoredText: v.GenericSchema<StoredText> = v.lazy(() =>
  v.union([v.string(), v.object({ visibility: StoredVisibility, text: StoredText, otherwise: StoredText })]),
);

/** Words that don't say who may see them are for `usual` alone. */
export function storedText(text: Guarded<string | undefined>, usual: Visibility = "everyone"): StoredText {
  if (typeof text !== "object")
    return text && usual !== "everyone" ? { visibility: usual, text, otherwise: "" } : (text ?? "");
  return { visibility: text.visibility, text: storedText(text.value), otherwise: storedText(text.otherwise, usual) };
}

/** It is "" for someone who may see none of it. */
export function textShownTo(viewer: Pick<Viewer, "world" | "user">, stored: StoredText): string {
  if (typeof stored === "string") return stored;
  return textShownTo(viewer, canSee(viewer, stored.visibility) ? stored.text : stored.otherwise);
}
