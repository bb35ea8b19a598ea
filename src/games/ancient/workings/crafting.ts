// Text, "Crafting": the artifact or the manse that a project makes or mends.
import { carriedBy, create, isNamedBy, itemsOf, nextSort, publicName, set, type World } from "../../../engine";
import type { Character, Wonder } from "../characters";
import { localize, refuse, warnIf } from "../strings";
import type { Completion, Working } from "./workings";

const MANSE_ICON = "systems/sorceries/icons/ancient/greek-temple.svg";

export function wonderText({ manse, rating }: { manse: boolean; rating: number }): string {
  return localize(manse ? "wonders.manse" : "wonders.artifact", { rating });
}

export function brokenWonders(actor: Character): Wonder[] {
  return itemsOf(actor, "ancientWonder").filter(({ system }) => system.broken);
}

/** It has the project's dots and conditions. */
export function makeWonder(world: World, actor: Character, working: Working, called: string): Completion {
  const { manse, rating } = working.system;
  const name =
    called || localize(manse ? "wonders.newManse" : "wonders.newArtifact", { name: publicName(world, actor) });
  const made = create("Item", actor, world.newId(), {
    name,
    type: "ancientWonder",
    ...(manse && { img: MANSE_ICON }),
    sort: nextSort(actor),
    system: { manse, rating, carries: carriedBy(working) },
  });
  return {
    text: localize("actions.complete.wonder", { name, kind: wonderText(working.system) }),
    changes: [made, set(working, "system.wonder", made.doc)],
  };
}

export function mendWonder(actor: Character, working: Working, reference: string): Completion {
  const wonder = brokenWonders(actor).find((each) => isNamedBy(each, reference)) ?? refuse("nothingToMend");
  return {
    text: localize("actions.complete.mended", { name: wonder.name }),
    warnings: warnIf(wonder.system.rating > working.system.rating, "tooManyDots"),
    changes: [set(wonder, "system.broken", false), set(working, "system.wonder", wonder.uuid)],
  };
}
