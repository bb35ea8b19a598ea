// What a GM's tracker shows of each fighter, and of each group of foes.
import {
  actAsGroup,
  actionName,
  type ActorDoc,
  canAct,
  type CombatantDoc,
  conditionRulesOf,
  fightToGoWith,
  goodsOf,
  groupOf,
  harmBarOf,
  isOpenToLoot,
  masterOf,
  type Move,
  movesOf,
  rulesOfType,
} from "../../engine";
import { client, renderTemplate, world } from "../../foundry";
import { once } from "../buttons/act-button";
import { pickCondition } from "../conditions/picker";
import { mount } from "./mount";
import { barView } from "./party-view";

const MOST_MOVES = 4;

interface MoveView {
  label: string;
  action: string;
  /** As JSON. */
  choices: string;
}

function moveView({ label, action, choices }: Move): MoveView {
  return { label, action, choices: JSON.stringify(choices) };
}

/** A group can also save together. The dialog asks which save it is. */
function groupMoves(actor: ActorDoc): Move[] {
  const [save] = conditionRulesOf(actor.type).saves();
  const saving = save ? [{ label: actionName(save.action), action: save.action, choices: save.choices }] : [];
  return [...movesOf(world, actor).slice(0, MOST_MOVES), ...saving];
}

export async function mountGmControls(parent: Element, combatant: CombatantDoc | undefined): Promise<void> {
  const actor = combatant?.actor;
  const rules = actor && rulesOfType(actor.type);
  if (!game.user.isGM || !rules) return void mount(parent, "foe", "");

  const group = groupOf(combatant.parent, actor);
  const isAble = !actor.hasPlayerOwner && canAct(world, actor);
  // The group's buttons stay with the first who can use them.
  const leads = group.length > 1 && actor === group.find((each) => canAct(world, each));
  const together = leads ? groupMoves(actor) : [];
  const html = await renderTemplate("core/foe", {
    game: rules.id,
    uuid: actor.uuid,
    name: actor.name,
    health: barView(rules.id, actor, harmBarOf(actor) ?? rules.harm.bar, rules.harm.trueBar?.(world, actor)),
    moves: isAble ? movesOf(world, actor).slice(0, MOST_MOVES).map(moveView) : [],
    together: together.map(moveView),
    canOpenLoot: !actor.hasPlayerOwner && !isAble && !isOpenToLoot(world, actor) && goodsOf(actor).length > 0,
    canKeep: fightToGoWith(actor) !== undefined,
  });
  const mounted = mount(parent, "foe", html);
  mounted?.querySelector("[data-add-condition]")?.addEventListener("click", (event) => {
    event.stopPropagation();
    void pickCondition(actor);
  });
  for (const button of mounted?.querySelectorAll<HTMLElement>("[data-together]") ?? []) {
    const move = together[Number(button.dataset.together)];
    button.addEventListener("click", (event) => {
      event.stopPropagation();
      if (move)
        void once(`together ${masterOf(actor)} ${move.label}`, event, () =>
          actAsGroup(client, group, move, !event.shiftKey),
        );
    });
  }
}
