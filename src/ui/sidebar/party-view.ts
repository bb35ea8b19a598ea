// One game's part of the GM's panel.
import {
  type ActorDoc,
  actorTraits,
  conditionRulesOf,
  conditionsShown,
  localize,
  tokensOf,
  valueAt,
  valueLabel,
} from "../../engine";
import { viewer, world } from "../../foundry";
import { type Game, toolView, type ToolView } from "../games/game";
import { hasSituations } from "../welcome/situations";

export interface BarView {
  label: string | undefined;
  value: number;
  max: number;
  fill: number;
}

interface MemberView extends Pick<ActorDoc, "name" | "img"> {
  uuid: string;
  bars: BarView[];
  tags: string[];
  underway: string[] | undefined;
}

export interface PartyView {
  id: string;
  name: string;
  party: MemberView[];
  /** It has no action of its own for that. */
  offersTime: boolean;
  hasPoints: boolean;
  hasSituations: boolean;
  tools: ToolView[];
}

export function partyView(owner: Game): PartyView {
  const { id, tools, actorTypes } = owner;
  const isPlayable = ({ type }: ActorDoc): boolean => actorTypes[type]?.playable === true;
  const actors = world.all("Actor").filter(({ type }) => type in actorTypes);
  const played = actors.filter((actor) => actor.hasPlayerOwner);
  const party = played.length > 0 ? played : actors.filter(isPlayable);
  const onScene = world.activeScene?.tokens.contents ?? [];
  const unlinked = onScene.flatMap(({ actor }) => (actor?.token && actor.type in actorTypes ? [actor] : []));
  // Ready characters that nobody has taken are not in play, unless the GM has put them on the scene.
  const isInPlay = (actor: ActorDoc): boolean => !isPlayable(actor) || tokensOf(world, actor).length > 0;
  const busy = [...actors, ...unlinked].filter(
    (actor) => !party.includes(actor) && isInPlay(actor) && owner.underway?.(actor).length,
  );
  return {
    id,
    name: localize(`${id}.name`),
    party: [...party, ...busy].map((actor) => memberView(owner, actor)),
    offersTime: !conditionRulesOf(id).passesTime,
    hasPoints: owner.growth !== undefined,
    hasSituations: hasSituations(owner),
    tools: tools.filter((tool) => tool.id !== "newCharacter").map((tool) => toolView(id, tool)),
  };
}

function memberView(owner: Game, actor: ActorDoc): MemberView {
  const bars = (actorTraits(actor.type).bars ?? []).map((bar) => barView(owner.id, actor, bar));
  const conditions = conditionsShown(viewer, actor).filter(({ needsNoIcon }) => !needsNoIcon);
  const tags = [...[...actor.statuses].map((id) => world.statusName(id)), ...conditions.map(({ name }) => name)];
  return { uuid: actor.uuid, name: actor.name, img: actor.img, bars, tags, underway: owner.underway?.(actor) };
}

export function barView(gameId: string, { system }: ActorDoc, bar: string, amounts = valueAt(system, bar)): BarView {
  const [value, max] = [Number(valueAt(amounts, "value")), Number(valueAt(amounts, "max"))];
  return { label: valueLabel(gameId, `${bar}.value`), value, max, fill: Math.min(1, Math.max(0, value / max || 0)) };
}
