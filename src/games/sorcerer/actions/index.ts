import type { AnyAction } from "../../../core/actions/action";
import { oppose, reroll, resist } from "./answers";
import { feed, kicker, lend, release, transform } from "./bonds";
import { aftermath, declare, initiative, lock, resolve, throwPool } from "./conflict";
import { create, createDemon } from "./create";
import { die, harm, heal, mend, zero } from "./harm";
import { moves } from "./moves";
import { partyRest, rest, wane } from "./rest";

export const actions: AnyAction[] = [
  ...moves,
  oppose,
  resist,
  reroll,
  initiative,
  declare,
  lock,
  throwPool,
  resolve,
  aftermath,
  harm,
  heal,
  mend,
  die,
  zero,
  rest,
  partyRest,
  feed,
  release,
  wane,
  lend,
  transform,
  kicker,
  create,
  createDemon,
];
