// Taking harm and dying, as every game does them.
import * as v from "valibot";
import { actionName, type AnyAction, type Basis, stringsKey } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { type Change, setStatus } from "../changes/change";
import { type Consequence, defineConsequence, type Outcome, request } from "../changes/outcome";
import { dataChoice } from "../choices/values";
import { endConditions, endConditionsEverywhere } from "../conditions/conditions";
import type { Offer } from "../content/card-content";
import { valueAt } from "../data/paths";
import { rulesOfType } from "../games/registry";
import { localize, localizeIfAny } from "../text/localize";
import type { ActorDoc, Ref } from "../world/documents";
import { findActor } from "../world/lookup";
import { DEAD, isDead } from "../world/statuses";
import type { World } from "../world/world";

export interface Wound<Facts = never> extends Outcome<Facts> {
  /** Nobody dies of it until a GM agrees. */
  isFatal: boolean;
  /** For the death request: the number that `defineDeath` calls `falls`, under its key, as this blow leaves it. */
  count?: Record<string, number>;
}

/** Makes a game's rule for a blow into something that `resolve` can return. A fatal one asks the GM for the death. */
export function defineHarm<Victim extends ActorDoc, Blow extends unknown[], Facts = never>(
  rule: (world: World, victim: Victim, ...blow: Blow) => Wound<Facts>,
): (victim: Ref<Victim>, ...blow: Blow) => Consequence<Facts> {
  return defineConsequence((world, victim: Victim, ...blow: Blow) => {
    const { isFatal, count, requests = [], ...wound } = rule(world, victim, ...blow);
    const death = isFatal && !isDead(victim) ? rulesOfType(victim.type)?.harm.death : undefined;
    return { ...wound, requests: death ? [...requests, request(death, victim, count)] : requests };
  });
}

/** Ends the conditions that any damage ends, in a game whose `conditionRules` offer that. */
export function endConditionsOnHarm(world: World, victim: ActorDoc): Change[] {
  return endConditions(world, victim, ({ terms }) => terms.endsOnHarm === true);
}

interface Death<Character> {
  id: string;
  actor: (actor: ActorDoc | null) => Character;
  /** Whether a fatal blow's harm is still on them. If not, its request lapses. */
  isDying?: (world: World, actor: Character) => boolean;
  /** The key in `system` of a count that rises when they recover or fall again. An older request then stays lapsed. */
  falls?: string;
  /** What a death rests on, such as the wound. */
  builtOn?: (actor: Character) => Basis[];
  /** What else ends with them. */
  aftermath?: (world: World, actor: Character) => Change[];
  offers?: (actor: ActorDoc, world: World) => Offer[];
}

/** What any death does. */
export function deathOf(world: World, actor: ActorDoc): Change[] {
  const lapsed = endConditionsEverywhere(
    world,
    ({ source, until }) => source === actor.uuid && until.sourceDies === true,
  );
  return [setStatus(actor, DEAD, true), ...lapsed];
}

/** For the `lapses` of whatever only the living can suffer or enjoy. */
export function lapsesWithDeath<Subject extends ActorDoc>({ actor }: { actor: Subject }): string | undefined {
  return isDead(actor) ? localize("lapses.dead") : undefined;
}

/** A death request's note of the count that `defineDeath` calls `falls`. */
export const FALLS_CHOICE = dataChoice(v.optional(v.number()));

/** The action that a game's `harm.death` names. A `deed` among its strings words it for the chronicle. */
export function defineDeath<Character extends ActorDoc>({
  id,
  actor,
  isDying,
  falls,
  builtOn,
  aftermath,
  offers,
}: Death<Character>): AnyAction {
  return defineDicelessAction({
    id,
    gmOnly: true,
    actor: (given): ActorDoc => actor(given),
    choices: falls ? { [falls]: FALLS_CHOICE } : {},
    lapses: ({ world, actor: dying, choices }) => {
      if (isDead(dying)) return localize("lapses.dead");
      const hasMovedOn = falls && Number(valueAt(dying.system, falls)) > (choices[falls] ?? Infinity);
      return hasMovedOn || isDying?.(world, actor(dying)) === false ? localize("lapses.recovered") : undefined;
    },
    plan: ({ world, actor: dying }) => ({
      changes: [...deathOf(world, dying), ...(aftermath?.(world, actor(dying)) ?? [])],
      builtOn: builtOn?.(actor(dying)),
    }),
    cardContent({ world, actor: { uuid, name } }) {
      const dead = findActor(world, uuid);
      const result = { text: localize(`${stringsKey(id)}.result`), tone: "bad" } as const;
      const standing = dead && isDead(dead) ? offers?.(dead, world) : undefined;
      const [summary = name] = localizeIfAny(`${stringsKey(id)}.deed`, { name });
      return { title: actionName(id), result, offers: standing, deed: "fell", summary };
    },
  });
}
