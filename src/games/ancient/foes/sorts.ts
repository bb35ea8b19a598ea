// The sorts of NPC that can be made in a moment.
import type { Rank } from "../../../engine";
import type { Preset } from "../conditions/rules";
import type { Ability } from "../scores";

export interface Sort {
  /** Its looks are under this key in `sorts`. */
  id: string;
  img: string;
  /** The ids of entries in our compendia. A school makes it a sorcerer. */
  weapon: string;
  school?: string;
  talent: Ability;
  /** What a wound from its weapon brings. */
  trick?: Preset;
  isMagical?: boolean;
}

export const SORTS: Record<Rank, [Sort, ...Sort[]]> = {
  minor: [
    {
      id: "bouncer",
      img: "systems/sorceries/icons/ancient/bandit.svg",
      weapon: "wpIronBar0000000",
      talent: "intimidation",
    },
    { id: "lookout", img: "systems/sorceries/icons/ancient/hoodie.svg", weapon: "wpKnife000000000", talent: "stealth" },
    {
      id: "acolyte",
      img: "systems/sorceries/icons/ancient/cultist.svg",
      weapon: "wpKnife000000000",
      talent: "occult",
      trick: "poisoned",
    },
    {
      id: "scurrier",
      img: "systems/sorceries/icons/ancient/rat.svg",
      weapon: "wpClaws000000000",
      talent: "stealth",
      isMagical: true,
    },
  ],
  equal: [
    {
      id: "fixer",
      img: "systems/sorceries/icons/ancient/spy.svg",
      weapon: "wpPistol00000000",
      talent: "investigation",
    },
    {
      id: "revenant",
      img: "systems/sorceries/icons/ancient/ghost.svg",
      weapon: "wpIronBar0000000",
      talent: "intimidation",
      trick: "dread",
      isMagical: true,
    },
    {
      id: "hexer",
      img: "systems/sorceries/icons/ancient/witch-face.svg",
      weapon: "wpKnife000000000",
      talent: "subterfuge",
      school: "scLuck0000000000",
    },
    {
      id: "arsonist",
      img: "systems/sorceries/icons/ancient/burning-eye.svg",
      weapon: "wpIronBar0000000",
      talent: "streetwise",
      school: "scDestruction000",
    },
  ],
  dangerous: [
    {
      id: "hunter",
      img: "systems/sorceries/icons/ancient/gas-mask.svg",
      weapon: "wpShotgun0000000",
      talent: "investigation",
      trick: "fallen",
    },
    {
      id: "gargoyle",
      img: "systems/sorceries/icons/ancient/gargoyle.svg",
      weapon: "wpClaws000000000",
      talent: "athletics",
      trick: "fallen",
      isMagical: true,
    },
    {
      id: "knight",
      img: "systems/sorceries/icons/ancient/black-knight-helm.svg",
      weapon: "wpBrassGreatswor",
      talent: "leadership",
      school: "scDestruction000",
    },
    {
      id: "magnate",
      img: "systems/sorceries/icons/ancient/puppet.svg",
      weapon: "wpPistol00000000",
      talent: "finance",
      school: "scMindControl000",
    },
  ],
};
