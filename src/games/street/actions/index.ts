import type { AnyAction } from "../../../core/actions/action";
import { attack } from "./attack";
import { cast } from "./cast";
import { catastrophe } from "./catastrophe";
import { contest } from "./contest";
import { create } from "./create";
import { damage, die, heal } from "./harm";
import { hold } from "./hold";
import { initiative } from "./initiative";
import { level } from "./level";
import { maleficence } from "./maleficence";
import { oppose } from "./oppose";
import { resist } from "./resist";
import { downtime, partyDowntime } from "./rest";
import { save } from "./save";
import { seize } from "./seize";
import { spend } from "./spend";

export const actions: AnyAction[] = [
  attack,
  cast,
  catastrophe,
  contest,
  create,
  damage,
  die,
  downtime,
  heal,
  hold,
  initiative,
  level,
  maleficence,
  oppose,
  partyDowntime,
  resist,
  save,
  seize,
  spend,
];
