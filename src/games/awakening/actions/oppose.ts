// Opposed rolls. One side rolls, and each opponent answers on the card with `awakening.contest`.
import * as v from "valibot";
import { type AnyAction, defineAction } from "../../../core/actions/action";
import { countChoice, lineChoice, targetsChoice, tickChoice } from "../../../core/actions/choices";
import type { Forecast } from "../../../core/actions/forecast";
import { itemsOf, ownItem } from "../../../core/items";
import { set } from "../../../core/ledger/change";
import { canObserve, findActor } from "../../../core/lookup";
import { publicName } from "../../../core/public-face";
import type { Field } from "../../../core/sheets/fields";
import { DEAD } from "../../../core/statuses";
import { signed } from "../../../core/text";
import { total } from "../../../dice/formula";
import { type TwoDiceGrade, gradeOf, TWO_DICE_GRADES, opposedTwoDiceGrades, twoDiceGrades } from "../../../dice/two-dice";
import {
  asCharacter,
  ASLEEP,
  attributeName,
  type Character,
  conditionWarnings,
  isCharacter,
  isNpc,
  othersField,
  othersTargeted,
  picked,
} from "../characters";
import type { Attribute } from "../rules/attributes";
import { MOST_DAMAGE } from "../rules/harm";
import { takeTurn } from "../turns";
import { deny, maySay, say, selectField, textField, toggleField, warnIf } from "../words";
import { ask } from "./requests";
import * as rolling from "./rolling";
import { asQuote, told } from "./shared";
import { settle, Stake, stakeOf, tellStake } from "./stakes";

/** Each move, with the Attribute that it usually takes. */
const MOVES: Record<string, Attribute> = {
  oppose: "audacity",
  interrogate: "audacity",
  dazzle: "iq",
  first: "nerve",
  cuff: "nerve",
  grapple: "nerve",
  escape: "nerve",
  flee: "nerve",
};
const ATTACKS = ["cuff", "grapple"];
const AGAINST_MANY = ["oppose", "dazzle"];

function reckonFor(move: string, actor: Character, choices: rolling.Rolling, imposed?: number): rolling.RollFacts {
  return move === "first" ? rolling.BARE : rolling.reckon(actor, choices, imposed);
}

function weaponField(actor: Character): Field[] {
  const weapons = itemsOf(actor, "awakeningItem").filter(({ system }) => system.damage > 0);
  const options = weapons.map(({ id, name, system }) => ({ value: id, label: name, hint: signed(system.damage) }));
  return weapons.length > 0 ? [selectField("item", [{ value: "", label: say("unarmed") }, ...options])] : [];
}

/** Whoever is Defending this person, and still can. */
function guardOf(actor: Character): Character | undefined {
  const guard = findActor(actor.system.guard);
  return isCharacter(guard) && conditionWarnings(guard).length === 0 ? guard : undefined;
}

function outlook(
  move: string,
  facts: rolling.RollFacts,
  attribute: Attribute,
  imposed: number,
  opponent?: Character,
): Forecast {
  if (!opponent) return {};
  if (move !== "first" && !canObserve(opponent)) return { notes: [say("unknownOpponent")] };
  const theirs = reckonFor(move, opponent, { attribute, advantage: 0, disadvantage: 0, aids: [] }, imposed);
  const chance = rolling.winChance(opposedTwoDiceGrades(rolling.modifierOf(facts), rolling.modifierOf(theirs)));
  const label = say(move === "first" ? "goesFirst" : "beats", {
    name: publicName(opponent),
    attribute: attributeName(theirs.rolled),
  });
  return { odds: [{ label, chance, tone: "good" }] };
}

function opposed([move, usual]: [string, Attribute]): AnyAction {
  const isAttack = ATTACKS.includes(move);
  return defineAction({
    id: `awakening.${move}`,
    wide: move !== "first",
    choices: {
      ...rolling.rollChoices,
      targets: targetsChoice,
      item: lineChoice,
      question: lineChoice,
      fight: lineChoice,
    },
    // An overrule meets the same defender with the same weapon, whatever has become of them.
    facts: { ...rolling.rollFacts, guard: lineChoice, imposed: v.optional(v.number(), 0), damage: countChoice },
    verdicts: "signed",
    subject: asCharacter,
    suggest: (actor) => ({
      attribute: usual,
      targets: move === "escape" ? [actor.system.grapple].filter(Boolean) : othersTargeted(actor),
      ...(move === "first" && { fight: game.combat?.id ?? "" }),
    }),
    form: (actor, choices) => [
      ...(move === "interrogate" ? [textField("question")] : []),
      ...(move === "first" ? [] : rolling.rollFields(actor, choices)),
      ...(move === "cuff" ? weaponField(actor) : []),
      othersField(actor, choices.targets, {
        many: move === "flee" || AGAINST_MANY.includes(move),
        label: say(move === "flee" ? "fields.pursuer" : "fields.opponent"),
      }),
    ],
    prepare(actor, choices, earlier) {
      const { attribute, targets, item, fight } = choices;
      const aimedAt = picked(targets);
      if (aimedAt.length === 0 && move !== "flee") deny("noOpponent");
      if (targets.includes(actor.uuid) || (aimedAt.length > 1 && !AGAINST_MANY.includes(move))) deny("oneOpponent");
      const facts = earlier ?? {
        ...reckonFor(move, actor, choices),
        guard: (isAttack && aimedAt.map(guardOf).find((each) => each !== actor)?.uuid) || "",
        imposed: rolling.aidTotal(actor, choices, "opposing"),
        damage: move === "cuff" ? 1 + (item ? ownItem(actor, "awakeningItem", item).system.damage : 0) : 0,
      };
      const { imposed, damage } = facts;
      const guard = findActor(facts.guard);
      const opponents = guard ? [asCharacter(guard)] : aimedAt;
      const turn = isAttack || move === "escape" ? takeTurn(actor, opponents[0]) : undefined;
      const seen = outlook(move, facts, attribute, imposed, opponents[0]);
      const warnings = [
        ...conditionWarnings(actor, isAttack || move === "flee" ? undefined : [DEAD, ASLEEP]),
        ...(turn?.warnings ?? []),
        ...warnIf(damage > MOST_DAMAGE, "damage", { most: MOST_DAMAGE }),
        ...warnIf(guard, "guarded", { name: guard ? publicName(guard) : "" }),
      ];
      const notes = [...maySay(`actions.${move}.note`, { damage }), ...(seen.notes ?? [])];
      const stake = (on: string[]): Stake => stakeOf(move, actor, { on, about: fight, damage });
      // Someone who flees with nobody in pursuit simply goes.
      if (opponents.length === 0) {
        return { facts, forecast: { notes, warnings }, judge: () => 0, resolve: () => settle(stake([]), "success") };
      }
      return {
        facts,
        spends: [...(turn?.spends ?? []), ...(guard ? aimedAt : []).map((ward) => set(ward, "system.guard", ""))],
        roll: rolling.throwFor(actor, facts),
        forecast: { ...rolling.rollForecast(facts, warnings), ...seen, notes },
        judge: (faces) => total(faces, rolling.modifierOf(facts)),
        resolve: (toBeat: number) => ({
          requests: opponents.map((each) =>
            ask("contest", each, {
              stake: stake([each.uuid]),
              rival: publicName(actor),
              usual: attribute,
              toBeat,
              imposed,
            }),
          ),
        }),
      };
    },
    tell: (step) => ({
      ...told(move),
      ...rolling.tellRoll(step),
      lines: asQuote(step.choices.question),
      result: {
        text: step.faces.length > 0 ? say("rolled", { total: step.verdict }) : say("actions.flee.gone"),
        tone: "plain",
      },
    }),
  });
}

export const opposedMoves = Object.entries(MOVES).map(opposed);

/** Its verdict is the grade of the acting side, who wins a tie. */
export const contest = defineAction({
  id: "awakening.contest",
  followUp: true,
  choices: {
    ...rolling.rollChoices,
    stake: Stake,
    rival: v.string(),
    usual: rolling.attributeChoice,
    toBeat: v.number(),
    imposed: v.number(),
    /** The GM lets a near miss be a partial success. */
    partial: tickChoice,
  },
  facts: rolling.rollFacts,
  verdicts: TWO_DICE_GRADES,
  subject: asCharacter,
  suggest: (_actor, { usual }) => ({ attribute: v.parse(rolling.attributeChoice, usual) }),
  form: (actor, choices) => [
    ...rolling.rollFields(actor, choices),
    ...(game.user.isGM ? [toggleField("partial")] : []),
  ],
  amend: () => [...rolling.edgeFields(), toggleField("partial")],
  prepare(actor, choices, earlier) {
    const { stake, toBeat, imposed, partial } = choices;
    const facts = earlier ?? reckonFor(stake.move, actor, choices, imposed);
    const chance = holdChance(facts, toBeat);
    return {
      facts,
      roll: rolling.throwFor(actor, facts),
      forecast: {
        ...rolling.rollForecast(facts, []),
        odds: [{ label: say("toBeat", { toBeat }), chance, tone: "good" }],
      },
      judge(faces) {
        const grade = gradeOf(toBeat - total(faces, rolling.modifierOf(facts)));
        return grade === "partial" && !partial ? "failure" : grade;
      },
      resolve: (grade: TwoDiceGrade) => settle(stake, grade),
    };
  },
  prompt(actor, choices) {
    const { stake, toBeat, usual, imposed } = choices;
    const facts = reckonFor(stake.move, actor, { ...choices, attribute: usual }, imposed);
    return {
      text: say("toBeat", { toBeat }),
      answers: [
        { label: attributeName(facts.rolled), chance: holdChance(facts, toBeat) },
        { label: say("withOptions"), ask: true },
      ],
    };
  },
  tell(step) {
    const { choices, facts, faces, verdict, name, actor } = step;
    const margin = choices.toBeat - total(faces, rolling.modifierOf(facts));
    const isNear = game.user.isGM && verdict === "failure" && gradeOf(margin) === "partial" && actor && isNpc(actor);
    const { lines = [], ...stake } = tellStake(choices.stake, verdict);
    return {
      title: say("toBeat", { toBeat: choices.toBeat }),
      ...rolling.tellRoll(step),
      ...stake,
      lines: [...lines, ...warnIf(isNear, "nearMiss")],
      result: { text: say(`contests.${verdict}`, { name, rival: choices.rival }), tone: "plain" },
    };
  },
});

function holdChance(facts: rolling.RollFacts, toBeat: number): number {
  return rolling.winChance(twoDiceGrades(rolling.modifierOf(facts), toBeat + 1));
}
