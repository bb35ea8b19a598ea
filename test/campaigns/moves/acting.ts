// Starting an action, as a sheet's button would.
import * as engine from "../../../src/engine/index.ts";
import type { Seat } from "../../memory/seat.ts";
import type { Campaign } from "../campaign.ts";
import type { Taking } from "../cast.ts";
import type { Luck } from "../luck.ts";
import { answerDialogs } from "./dialogs.ts";

const MODES = ["public", "public", "public", "public", "public", "gm", "blind", "self"] as const;
const ACTIONS_TRIED = 8;
const TAKERS_TRIED = 2;

export function people(campaign: Campaign): any[] {
  return engine
    .everyActor(campaign.world)
    .filter((actor) => !engine.isStash(actor) && !campaign.leavesAlone(actor.uuid));
}

/** Mostly an actor's own player, and otherwise the GM. Anyone does what is nobody's. */
export function seatFor(campaign: Campaign, actor: any, luck: Luck, gmOnly = false): Seat {
  const players = [campaign.p1, campaign.p2].filter(({ user }) => !actor || engine.owns(user, actor));
  const seat = !gmOnly && players.length > 0 && luck.has("player", 0.8) ? luck.oneOf("whose", players) : campaign.gm;
  seat.setMode(luck.oneOf("mode", MODES));
  return seat;
}

/** Who could take it. One that belongs to nobody, or that makes its actor, takes `null`. */
function takers(campaign: Campaign, action: any, luck: Luck): any[] {
  const takes = (actor: any): boolean => {
    try {
      return action.actor(actor) === actor;
    } catch (error) {
      if (error instanceof engine.Refusal) return false;
      throw error;
    }
  };
  const game = engine.rulesOfAction(action.id);
  const all = [...people(campaign).filter(({ type }) => engine.rulesOfType(type) === game), null];
  // A campaign has its leads, so that one character's actions meet each other.
  const nameOf = (actor: any) => actor?.uuid ?? "";
  const weigh = (actor: any) => 0.15 + campaign.luck.share(nameOf(actor)) ** 2;
  return luck.shuffled(all, nameOf, weigh).filter(takes).slice(0, TAKERS_TRIED);
}

function givenChoices(campaign: Campaign, action: any, taking: Taking): object | undefined {
  const own = campaign.stage.casts.find(({ choices }) => choices?.[action.id])?.choices![action.id];
  if (own) return own(taking);
  const name = engine.choiceFor(action, "item");
  const items = taking.actor?.items.contents.filter(({ type }) => engine.itemTraits(type).use === action.id) ?? [];
  const item = taking.luck.has("bare", 0.1) ? undefined : taking.luck.document<any>(items);
  return name && item ? { [name]: item.uuid } : {};
}

/** Gives whether it made a card. */
async function take(campaign: Campaign, action: any, actor: any, luck: Luck): Promise<boolean> {
  const seat = seatFor(campaign, actor, luck, action.gmOnly);
  const choices = givenChoices(campaign, action, { seat, actor, luck });
  if (!choices) return false;
  const [before, told] = [campaign.actions, campaign.story.length];
  const withDialog = luck.has("dialog", 0.8);
  const who = `${seat.user.name} (${seat.chosenMode}${withDialog ? "" : ", no dialog"})`;
  campaign.tell(`${who}: ${action.id} for ${actor?.name ?? "nobody"} ${JSON.stringify(choices)}`);
  await seat.start(() => engine.startAction(seat, action.id, actor, { choices: { ...choices }, withDialog }));
  await answerDialogs(campaign, seat, action.id, luck);
  if (campaign.actions === before) campaign.story.length = told;
  return campaign.actions > before;
}

export async function act(campaign: Campaign, luck: Luck): Promise<void> {
  const { games, casts } = campaign.stage;
  const actions = games.flatMap((game) => game.actions).filter(({ followUp }) => !followUp);
  // Each campaign dwells on a few actions, which finds more than spreading itself evenly.
  const weigh = ({ id }): number =>
    (casts.find(({ weights }) => weights?.[id])?.weights![id] ?? 1) * (campaign.luck.has(id, 0.3) ? 6 : 1);
  for (const action of luck.shuffled(actions, ({ id }) => id, weigh).slice(0, ACTIONS_TRIED)) {
    const own = luck.about(action.id);
    for (const actor of takers(campaign, action, own)) if (await take(campaign, action, actor, own)) return;
  }
}
