import type { AnyAction } from "../../../core/actions/action";
import { attack } from "./attack";
import { cast } from "./cast";
import { catastrophe } from "./catastrophe";
import { contest } from "./contest";
import { create } from "./create";
import { damage } from "./damage";
import { die } from "./die";
import { downtime } from "./downtime";
import { heal } from "./heal";
import { hold } from "./hold";
import { initiative } from "./initiative";
import { level } from "./level";
import { maleficence } from "./maleficence";
import { oppose } from "./oppose";
import { partyDowntime } from "./party-downtime";
import { resist } from "./resist";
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
