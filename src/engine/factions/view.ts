// What one user is shown of a faction, on its sheet and in the panel.
import { localize } from "../text/localize";
import { isDoc } from "../world/lookup";
import { publicImage, publicName } from "../world/tokens";
import { storedValue } from "../world/values";
import type { Viewer } from "../world/world";
import { clocksOf, type DialView, dialView } from "./clocks";
import { type Faction, type FactionLink, type FactionStanding, isRevealed, type LinkKind, STANDINGS } from "./factions";
import { findLinked } from "./links";

type Reader = Pick<Viewer, "world" | "user">;

/** The context for the `core/standing` partial. */
export interface StandingView {
  id: FactionStanding;
  label: string;
  steps: boolean[];
}

export interface LinkView extends Pick<FactionLink, "name" | "note" | "revealed"> {
  /** Its place among all the faction's links. */
  index: number;
  kind: LinkKind;
  /** Only for someone who may open it. */
  uuid?: string;
  img?: string | null;
  /** For a GM: what players would read, where that differs. */
  alias?: string;
  standing?: StandingView;
}

export interface ClockView {
  index: number;
  name: string;
  reference: string;
  path: string;
  ticks: number;
  size: number;
  revealed: boolean;
  dial: DialView;
}

export interface FactionView extends Pick<Faction, "name" | "img"> {
  uuid: string;
  revealed: boolean;
  wants: string;
  standing: StandingView | undefined;
  links: LinkView[];
  clocks: ClockView[];
}

function standingView(id: FactionStanding): StandingView {
  return { id, label: localize(`factions.standings.${id}`), steps: STANDINGS.map((each) => each === id) };
}

function linkView({ world, user }: Reader, link: FactionLink, index: number): LinkView[] {
  const { uuid, kind, note, revealed } = link;
  const target = findLinked(world, uuid);
  const actor: unknown = target;
  const inPack = uuid.startsWith("Compendium.");
  // Someone who has been deleted may have been given a disguise after the link was made.
  if (!user.isGM && (!revealed || (kind === "person" && !target && !inPack))) return [];

  const mayOpen = user.isGM || (!isDoc(actor, "Scene") && target?.testUserPermission(user, "LIMITED"));
  const ownImg = target && mayOpen ? storedValue(target, "img") : null;
  const known = isDoc(actor, "Actor") ? publicName(world, actor) : (target?.name ?? link.name);
  const name = (user.isGM && target?.name) || known;
  const view: LinkView = { index, kind, name, note, revealed, img: typeof ownImg === "string" ? ownImg : null };
  if (isDoc(actor, "Actor")) view.img = publicImage(world, actor);
  if (mayOpen && (target || inPack)) view.uuid = target?.uuid ?? uuid;
  if (name !== known) view.alias = known;
  if (kind === "faction") view.standing = standingView(link.standing);
  return [view];
}

/** Whether they may know of the faction at all is for the caller to ask. */
export function factionView(reader: Reader, faction: Faction): FactionView {
  const { isGM } = reader.user;
  const { uuid, name, img, system } = faction;
  return {
    uuid,
    name,
    img,
    revealed: isRevealed(faction),
    wants: isGM || system.wantsRevealed ? system.wants : "",
    standing: isGM || system.standingRevealed ? standingView(system.standing) : undefined,
    links: system.links.flatMap((link, index) => linkView(reader, link, index)),
    clocks: clocksOf(faction).flatMap(({ faction: _faction, ...clock }, index) =>
      isGM || clock.revealed ? { ...clock, index, dial: dialView(clock) } : [],
    ),
  };
}
