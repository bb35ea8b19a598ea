import type { AnyAction } from "../../../core/actions/action";
import { attack, defend, strike, ward } from "./attack";
import { cast } from "./cast";
import { create } from "./create";
import { damage, die, heal } from "./harm";
import { initiative } from "./initiative";
import { passTime } from "./pass-time";
import { affect, release } from "./release";
import { newDay, renew, rest } from "./rest";
import { abandon, assail, sense } from "./senses";
import { join, lead } from "./sharing";
import { endure, keep, pay, resist, strain, swoon } from "./strain";
import { claim, destroy, enchant } from "./talismans";
import { contest, test } from "./test";
import { end, finish, lapse, retime } from "./time";

export const actions: AnyAction[] = [
  abandon,
  affect,
  assail,
  attack,
  cast,
  claim,
  contest,
  create,
  damage,
  defend,
  destroy,
  die,
  enchant,
  end,
  endure,
  finish,
  heal,
  initiative,
  join,
  keep,
  lapse,
  lead,
  newDay,
  passTime,
  pay,
  release,
  renew,
  resist,
  rest,
  retime,
  sense,
  strain,
  strike,
  swoon,
  test,
  ward,
];
