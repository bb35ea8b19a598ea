// Reads the world for the roller's half of a roll, whether it is made at once or declared for a round.
import { shortfall } from "../../../dice";
import {
  type Basis,
  carriedRows,
  type Change,
  type Data,
  type Guarded,
  only,
  paragraphs,
  type Preview,
  type World,
} from "../../../engine";
import { type Character, CONFUSED, endNextActionPenalties, gmOnlyIf, isPresent, scoresVisibility } from "../characters";
import { oddsPreview } from "../pools/odds";
import { abilityUsedIn, type Opening } from "../pools/opening";
import { facelessSide, scoresOf, type Side, sideOf, sideVisibility, sizeOf } from "../pools/side";
import { DIE_SIZE } from "../setting/options";
import { localize, localizeIfAny, warnIf } from "../strings";
import { isDying } from "../wounds";
import { basesOf } from "./bases";
import { broughtBy } from "./carried";
import { opponentIn } from "./opponent";
import { opposingParts, oppositionWithoutTarget } from "./opposing-pool";
import { ownPool, type OwnPool } from "./own-pool";
import { checkRoll, choicesIn, type Move, type Rolling, type RollRules } from "./rules";

/** What can keep someone from rolling at all. */
export const OBSTACLES = ["confused", "emptied", "helpless"] as const;
export type Obstacle = (typeof OBSTACLES)[number];

export interface PreparedRoll {
  roll: RollRules;
  rolling: Rolling;
  opening: Opening;
  /** What will oppose it if the opponent adds nothing, or `undefined` if the GM has yet to say. */
  expected: Side | undefined;
  obstacle: Obstacle | undefined;
  spends: Change[];
  builtOn: Basis[];
  /** The numbers in both pools. */
  scores: Basis[];
  warnings: Guarded<string | undefined>[];
}

export function prepareRoll(world: World, actor: Character, move: Move, given: Data): PreparedRoll {
  const roll = move.rollFor(world, actor, given);
  const choices = choicesIn(roll.choices, given);
  const target = opponentIn(world, actor, roll, choices);
  const rolling = { world, actor, target, choices };
  checkRoll(roll, rolling);

  const recipe = roll.pool(rolling);
  const { side, scores, spends, warnings, lack } = ownPool(roll, recipe, rolling);
  const opposing = target
    ? opposingParts(roll, rolling, target)
    : [oppositionWithoutTarget(roll, rolling) ?? []].flat();
  const obstacle = obstacleTo(roll, rolling, lack);
  const handicap = shortfall(sizeOf(side));
  const shortfallWarnings = warnIf(handicap > 0 && !obstacle, "shortfall", { count: handicap });
  const { targets, ...others } = choices;
  return {
    roll,
    rolling,
    opening: {
      kind: roll.kind,
      roller: actor.uuid,
      target: target?.uuid ?? "",
      title: roll.title?.(rolling, side) ?? localize(`actions.${move.verb}.name`),
      choices: others,
      sides: world.setting(DIE_SIZE),
      side,
      faces: [],
      handicap,
      ...(handicap > 0 && side.secret && { hidesHandicap: true }),
      ...absencesIn(rolling),
      ...broughtBy(actor, recipe),
    },
    expected: target ? sideOf(world, target, opposing) : opposing.map(facelessSide)[0],
    scores: [...scores, ...scoresOf(opposing)],
    obstacle,
    spends: obstacle ? spentOnObstacle(world, actor, obstacle) : spends,
    builtOn: basesOf(roll, rolling, side, spends),
    warnings: [
      ...(roll.warnings?.(rolling) ?? []),
      ...warnings,
      ...shortfallWarnings.map((warning) => only(sideVisibility(side), warning)),
      obstacle && localize(`warnings.${obstacle}`),
    ],
  };
}

function obstacleTo(roll: RollRules, rolling: Rolling, lack: OwnPool["lack"]): Obstacle | undefined {
  if (!roll.isTest && rolling.actor.statuses.has(CONFUSED)) return "confused";
  return roll.isUnopposed?.(rolling) ? undefined : lack;
}

/** Trying is all the action that the helpless get. A mortal wound stays as it is until the GM has ruled on it. */
function spentOnObstacle(world: World, actor: Character, obstacle: Obstacle): Change[] {
  return obstacle === "helpless" && !isDying(world, actor) ? endNextActionPenalties(actor) : [];
}

function absencesIn({ actor, target }: Rolling): Pick<Opening, "absent"> {
  const both = [
    ["roller", actor],
    ["target", target],
  ] as const;
  const absent = both.flatMap(([role, each]) => (each && !isPresent(each) ? role : []));
  return absent.length > 0 ? { absent } : {};
}

export function rollHeading({ rolling, opening }: PreparedRoll): Preview["heading"] {
  return { text: opening.title, img: abilityUsedIn(rolling.world, opening)?.item.img };
}

/** What the roll does. A demon's own description of an ability is the GM's, so its master reads the usual line. */
export function rollNotes({ roll, rolling: { world }, opening }: PreparedRoll): Guarded<string | undefined>[] {
  const usual = localizeIfAny(`about.${roll.kind}`);
  const ability = abilityUsedIn(world, opening);
  const [own] = paragraphs(world.plainText(ability?.item.system.description ?? ""));
  // An inline roll can't be thrown in a note.
  if (!own || own.includes("[[")) return usual;
  return [only(gmOnlyIf(ability?.demon !== undefined), own, usual[0])];
}

/** Both pools and the odds, as far as they give no secret away. `frame` is the rest of the dialog's preview. */
export function rollPreview(prepared: PreparedRoll, frame: Preview): Guarded<Preview> {
  const { rolling, opening, expected, obstacle } = prepared;
  if (obstacle) return frame;
  const notes = rollNotes(prepared);
  const brought = carriedRows("sorcerer", opening.brings);
  const against = (opposition?: Side): Guarded<Preview> => {
    const odds = oddsPreview(opening, opposition);
    return { ...frame, ...odds, rows: [...(odds.rows ?? []), ...brought], notes };
  };
  const knowsTarget = rolling.target ? scoresVisibility(rolling.target) : "everyone";
  const shown = expected
    ? only({ all: [knowsTarget, sideVisibility(expected)] }, against(expected), against())
    : against();
  return only(sideVisibility(opening.side), shown, {
    ...frame,
    rows: brought,
    notes: [...notes, localize("odds.secret")],
  });
}
