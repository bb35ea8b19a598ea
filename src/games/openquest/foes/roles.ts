// What a quick NPC can be. These are ours.
import type { Characteristic } from "../characteristics";
import type { Skill } from "../skills/skills";
import type { SpellKind } from "../spells/kinds";

export interface Role {
  /** What they are known as is `roles.<id>` in `lang/`. */
  id: string;
  img: string;
  /** The characteristic that stands out. */
  best: Characteristic;
  /** The skill that they fight with, and then those that they are fair at. */
  skills: [Skill, ...Skill[]];
  /** Keys in the compendium of gear. */
  kit: string[];
  /** A minor one knows the first, an equal one two, and a dangerous one all three. */
  spells?: SpellKind[];
}

export const ROLES: [Role, ...Role[]] = [
  {
    id: "bravo",
    img: "systems/sorceries/icons/openquest/swordwoman.svg",
    best: "dex",
    skills: ["closeCombat", "athletics", "influence"],
    kit: ["sword", "lime"],
  },
  {
    id: "bailiff",
    img: "systems/sorceries/icons/openquest/executioner-hood.svg",
    best: "str",
    skills: ["closeCombat", "unarmedCombat", "streetwise"],
    kit: ["club", "sling"],
  },
  {
    id: "pirate",
    img: "systems/sorceries/icons/openquest/pirate-captain.svg",
    best: "con",
    skills: ["closeCombat", "sailing", "athletics"],
    kit: ["spear", "net"],
  },
  {
    id: "poacher",
    img: "systems/sorceries/icons/openquest/bowman.svg",
    best: "dex",
    skills: ["rangedCombat", "closeCombat", "perception"],
    kit: ["bow", "dagger", "caltrops"],
  },
  {
    id: "assassin",
    img: "systems/sorceries/icons/openquest/hooded-assassin.svg",
    best: "int",
    skills: ["rangedCombat", "closeCombat", "deception"],
    kit: ["crossbow", "dagger"],
  },
  {
    id: "firebrand",
    img: "systems/sorceries/icons/openquest/cowled.svg",
    best: "pow",
    skills: ["sorcery", "closeCombat", "lore"],
    kit: ["staff"],
    spells: ["blast", "fool", "pain"],
  },
  {
    id: "quack",
    img: "systems/sorceries/icons/openquest/plague-doctor-profile.svg",
    best: "pow",
    skills: ["sorcery", "healing", "deception"],
    kit: ["dagger"],
    spells: ["affliction", "blast", "compel"],
  },
];
