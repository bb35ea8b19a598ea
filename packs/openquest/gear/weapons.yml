- _id: dagger0000000000
  name: Dagger
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/plain-dagger.svg
  system: { description: "<p>Cuts bread, purses and arguments short.</p>", damage: 1d4+1, skill: closeCombat }
- _id: staff00000000000
  name: Quarterstaff
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/wizard-staff.svg
  system:
    {
      description: <p>Six feet of ash. The gate guards count it as a walking stick.</p>,
      damage: 1d8,
      skill: closeCombat,
    }
- _id: club000000000000
  name: Cudgel
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/wood-club.svg
  system: { description: <p>A table leg with a past.</p>, damage: 1d6, skill: closeCombat }
- _id: sword00000000000
  name: Arming Sword
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/broadsword.svg
  system:
    {
      description: "<p>Legal for soldiers, gentry and anyone who looks like either.</p>",
      damage: 1d8,
      skill: closeCombat,
    }
- _id: spear00000000000
  name: Boat Spear
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/spear-hook.svg
  system:
    {
      description: "<p>A point for pushing things under, and a hook for getting them back.</p>",
      damage: 1d8+1,
      skill: closeCombat,
    }
- _id: axe0000000000000
  name: Great Axe
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/battle-axe.svg
  system: { description: <p>Needs both hands and a high ceiling.</p>, damage: 2d8, skill: closeCombat }
- _id: sling00000000000
  name: Sling
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/sling.svg
  system:
    {
      description: <p>Passes for a hair ribbon. The streets are paved with ammunition.</p>,
      damage: 1d6,
      skill: rangedCombat,
    }
- _id: bow0000000000000
  name: Short Bow
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/bow-arrow.svg
  system: { description: "<p>Quiet, quick, and hopeless once the string is wet.</p>", damage: 1d8, skill: rangedCombat }
- _id: crossbow00000000
  name: Crossbow
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/crossbow.svg
  system:
    { description: <p>The usual answer to a sorcerer who needs a whole minute.</p>, damage: 1d8, skill: rangedCombat }
