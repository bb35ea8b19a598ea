import type { AnyAction } from "../../../core/actions/action";
import { oppose, reroll, resist } from "./answers";
import { call, feed, kicker, lend, release, transform, wane } from "./bonds";
import { aftermath, declare, lock, resolve, throwPool } from "./conflict";
import { create, createDemon } from "./create";
import { die, harm, partyRest, rest, zero } from "./harm";
import { moves } from "./moves";

export const actions: AnyAction[] = [
  ...moves,
  oppose,
  resist,
  reroll,
  call,
  declare,
  lock,
  throwPool,
  resolve,
  aftermath,
  harm,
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
