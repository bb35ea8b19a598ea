import * as v from "valibot";
import { areaCentres, arrangeList, type CharacterList, localize, type Ref, withinArea } from "../../engine";
import { viewer } from "../../foundry";

/** A list of this many is read at a glance. */
const SHORT_LIST = 6;

/** What the `core/fields` partial reads as `tools`. */
interface ToolsView {
  search?: { text: string; findsNobody: boolean };
  fold?: { label: string; isOpen: boolean };
  hasArea: boolean;
  area?: { reach: string; isBad: boolean; units?: string; centres: object[] };
}

export function ticksIn(value: unknown): string[] {
  return v.parse(v.fallback(v.array(v.string()), []), value);
}

/** The search, the fold and the area of one list of characters. They last as long as its window. */
export class ListTools {
  search = "";
  isUnfolded = false;
  /** Whoever has been ticked, so that unticking doesn't take a row from under the pointer or the focus. */
  readonly kept = new Set<unknown>();
  #area: { reach: string; centre: string } | undefined;

  constructor(private readonly actor: Ref | null | undefined) {}

  /** `NaN` for anything but a distance. */
  get #reach(): number {
    const typed = this.#area?.reach.trim() ?? "";
    return /^\d*[.,]?\d+$|^\d+[.,]$/.test(typed) ? Number(typed.replace(",", ".")) : NaN;
  }

  /** Takes a press or an entry on the control that is `data-tool`. Gives the list's new ticks, if it has changed them. */
  use(list: CharacterList, ticked: string[], tool: string | undefined, text = ""): string[] | undefined {
    if (tool === "search") this.search = text;
    else if (tool === "fold") this.isUnfolded = !this.isUnfolded;
    else if (tool === "area") {
      const centres = areaCentres(viewer, list);
      const centre = [...ticked, this.actor?.uuid ?? "", ...centres.keys()].find((uuid) => centres.has(uuid)) ?? "";
      this.#area = this.#area ? undefined : { reach: "", centre };
    } else if (this.#area) {
      this.#area[tool === "centre" ? "centre" : "reach"] = text;
      if (this.#reach >= 0) return withinArea(viewer, list, { uuid: this.#area.centre }, this.#reach);
    }
    this.kept.clear();
    return undefined;
  }

  /** Ends a search, and gives the ticks with its first match among them. */
  takeMatch(list: CharacterList, ticked: string[]): string[] | undefined {
    const match = this.search.trim() && this.#firstMatch(list);
    if (!match) return undefined;
    this.search = "";
    return list.many ? [...new Set([...ticked, match])] : [match];
  }

  #firstMatch(list: CharacterList): string | undefined {
    const { options } = arrangeList(viewer, list, null, { search: this.search, isUnfolded: true, kept: new Set() });
    return options.find(({ isCharacter }) => isCharacter)?.value?.toString();
  }

  /** The list as it is to be drawn. */
  arrange(list: CharacterList, ticked: string[]): CharacterList & { tools: ToolsView } {
    for (const uuid of ticked) this.kept.add(uuid);
    const { options, others } = arrangeList(viewer, list, this.actor, this);
    const { search, isUnfolded } = this;
    const centres = [...areaCentres(viewer, list)];
    const area = centres.length > 0 ? this.#area : undefined;
    // Its centre may have gone out of sight.
    if (area && !centres.some(([uuid]) => uuid === area.centre)) area.centre = centres[0]?.[0] ?? "";
    const foldLabel = localize(isUnfolded ? "targets.fold" : "targets.unfold", { count: others });
    const tools: ToolsView = {
      ...((search || list.options.length > SHORT_LIST) && {
        search: { text: search, findsNobody: !this.#firstMatch(list) },
      }),
      ...(others > 0 && { fold: { label: foldLabel, isOpen: isUnfolded } }),
      hasArea: centres.length > 0,
      area: area && {
        reach: area.reach,
        isBad: area.reach.trim() !== "" && Number.isNaN(this.#reach),
        units: viewer.screen.scene?.grid.units,
        centres: centres.map(([uuid, name]) => ({ uuid, name, isChosen: uuid === area.centre })),
      },
    };
    return { ...list, options, tools };
  }
}
