// Every roll in the game is one pool against another. A roll's own file says how it fills them and what is at stake.
import * as v from "valibot";
import {
  type Answer,
  type Basis,
  type ChoiceTable,
  type Chosen,
  type Data,
  type DeedKind,
  type Guarded,
  type ItemDoc,
  type Outcome,
  schemasOf,
  type TextValues,
  type World,
} from "../../../engine";
import { asCharacter, type Character, type Demon, findCharacter } from "../characters";
import type { Ability } from "../demons/abilities";
import type { Opening } from "../pools/opening";
import type { PoolPart, Side } from "../pools/side";
import type { Score } from "../scores";
import { checkInPlay, type Supplement } from "../setting/options";
import { refuseShared } from "../strings";

/** Someone making a roll, on the world as it stands. */
export interface Rolling<Choices = Data> {
  readonly world: World;
  readonly actor: Character;
  readonly target: Character | undefined;
  readonly choices: Choices;
}

/** What a roll itself puts in the roller's pool. Bonus dice, wounds and the like are added to it. */
export interface PoolRecipe {
  /** The scores that it starts from. */
  base: PoolPart[];
  /** The dice that only this kind of roll has. */
  extras?: PoolPart[];
  /** The ability that is being used, whose demon tires. */
  ability?: Ability;
  /** The weapon that is being used. */
  weapon?: ItemDoc;
  /** A Boost that the roll has by its nature, and not by choice. */
  boost?: Ability;
  /** Cloak and Daze count against it. */
  isPerceiving?: boolean;
}

export interface RollResult<Choices = Data> extends Rolling<Choices> {
  /** The roller's, or the opposition's as a negative number. It is 0 only where a tie stands. */
  readonly victories: number;
  readonly opposingDice: number;
  /** Not everyone sees its card. */
  readonly isPrivate: boolean;
}

/** What a roll does to the world. */
export interface Stakes {
  changes?: Outcome["changes"];
  requests?: Outcome["requests"];
  /** What a blow at nobody would do to a character of another game. */
  harm?: number;
  /**
   * The card's line is `stakes.<kind>.<line>`, if there is one. By default this is `win` or `lose`. One that counts
   * victories needs a `<line>Veiled` too, for when those are a secret.
   */
  line?: string;
  /** The heading that the chronicle tells it under, in the words of `deeds.<kind>`. Those must count no victories. */
  deed?: DeedKind;
  /** For both, besides `name`, `target` and the `count` of victories. */
  values?: TextValues;
}

export interface RollRules<Table extends ChoiceTable = ChoiceTable> {
  /** The verb of its action, or the effect of an ability. Cards store it. */
  kind: string;
  choices: Table;
  supplement?: Supplement;
  /** Whom it must be aimed at. Otherwise a number of dice can stand in for an opponent. */
  needsTarget?: "demon" | "anyone";
  /** It tests the roller and is no action of theirs, so neither side counts wounds, a Price or a Binding. */
  isTest?: boolean;
  /** It happens to the roller, who needn't be able to act. */
  passive?: boolean;
  /** It can be made during a fight without being declared. */
  takesNoTurn?: boolean;
  /** The opponent has nothing to decide, so their dice follow at once. */
  isAnsweredAtOnce?: boolean;
  /** The opponent defends, which can cost them their action. */
  isHostile?: boolean;
  isRitual?: boolean;
  /** Its victories are used up by what it does, and can't be carried. */
  spendsVictories?: boolean;
  /** Identical pools are not rolled again. */
  tieStands?: boolean;
  /** The roll that its victories are offered to, against the same demon, for as long as that `isDue`. */
  leadsTo?: { verb: string; isDue(world: World, demon: Demon): boolean };

  /** By default, the name of its action. */
  title?(rolling: Rolling<Chosen<Table>>, side: Side): string;
  /** Refuses what the rules rule out. It is asked again when the opponent answers, as things may have changed. */
  check?(rolling: Rolling<Chosen<Table>>): void;
  warnings?(rolling: Rolling<Chosen<Table>>): Guarded<string | undefined>[];
  /** Why a request for it no longer applies, besides whatever `check` refuses. */
  lapses?(rolling: Rolling<Chosen<Table>>): string | undefined;
  /** What only this kind of roll takes for granted, so that it can't be undone from under it. */
  builtOn?(rolling: Rolling<Chosen<Table>>): Basis[];
  /** The same for its answer. A win that finds its effect there already changes nothing, and rests on whatever put it there. */
  answerBuiltOn?(target: Character): Basis[];
  /** Changes to how it reads as a request. */
  prompt?(choices: Chosen<Table>): { name?: string; answers?: Answer[] };

  /** Refuses choices that name something that isn't there. */
  pool(rolling: Rolling<Chosen<Table>>): PoolRecipe;
  /** The opponent's scores that oppose it. With none, they pick one. */
  opposedBy?: readonly Score[];
  /** The dice that only this kind of roll adds to the opponent's pool. */
  opposingExtras?(rolling: Rolling<Chosen<Table>>): PoolPart[];
  /** Players see nothing of the opponent's pool, whoever that is. */
  hidesOpposition?: boolean;
  /** What opposes it when there is no opponent and no number of dice. With none, the GM names the dice. */
  ownOpposition?(rolling: Rolling<Chosen<Table>>): PoolPart;

  /** Whether nothing opposes it, so that it is done with no dice, even by someone who has none left. */
  isUnopposed?(rolling: Rolling<Chosen<Table>>): boolean;
  /** Any other reason to compare no dice, as a word. The card's line is `stakes.<kind>.<that word>`. */
  skipsDice?(rolling: Rolling<Chosen<Table>>): string | undefined;
  /** What it does in either of those cases. */
  withoutDice?(rolling: Rolling<Chosen<Table>>): Omit<Stakes, "line">;

  /** It is asked as the result lands, which for a blind or overruled roll is later than the dice fell. */
  stakes?(result: RollResult<Chosen<Table>>): Stakes;
  /** Whether this result sets a Binding, whose strength is the GM's secret. */
  bindsWith?(victories: number): boolean;
}

/** Something to do that comes to a roll. Most are always the same roll, but using an ability depends on the ability. */
export interface Move extends Pick<RollRules, "choices" | "prompt" | "passive" | "supplement"> {
  verb: string;
  /** All that it can come to. */
  rolls: readonly RollRules[];
  /** The choices may be unchecked, and this never refuses. */
  rollFor(world: World, actor: Character, choices: Data): RollRules;
}

/** Lets the compiler work out the type of a roll's choices. */
export function defineRoll<Table extends ChoiceTable>(rules: RollRules<Table>): RollRules & Move;
export function defineRoll(rules: RollRules): RollRules & Move {
  return { ...rules, verb: rules.kind, rolls: [rules], rollFor: () => rules };
}

export function rollOfKind(rolls: readonly RollRules[], kind: string): RollRules {
  return rolls.find((roll) => roll.kind === kind) ?? refuseShared("refusals.unknownAction", { id: kind });
}

/** Those of `given` that are in this table, with defaults for the rest of it. */
export function choicesIn<Table extends ChoiceTable>(table: Table, given: Data): Chosen<Table>;
export function choicesIn(table: ChoiceTable, given: Data): Data {
  return v.parse(v.object(schemasOf(table)), given);
}

/** A roll that an earlier step opened, on the world as it is now. Refuses if the roller has gone. */
export function rollingOf(world: World, roll: RollRules, { roller, target, choices }: Opening): Rolling {
  return {
    world,
    actor: asCharacter(world.find(roller)),
    target: findCharacter(world, target),
    choices: choicesIn(roll.choices, choices),
  };
}

export function checkRoll(roll: RollRules, rolling: Rolling): void {
  if (roll.supplement) checkInPlay(rolling.world, roll.supplement);
  roll.check?.(rolling);
}
