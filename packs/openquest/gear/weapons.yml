- _id: dagger0000000000
  name: Dagger
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/plain-dagger.svg
  system:
    description: <p>Cuts bread, purses and arguments short.</p>
    damage: 1d4+1
    skill: closeCombat
    price: 20
- _id: staff00000000000
  name: Quarterstaff
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/wizard-staff.svg
  system:
    description: <p>Six feet of ash. The gate guards count it as a walking stick.</p>
    damage: 1d8
    skill: closeCombat
    price: 20
- _id: club000000000000
  name: Cudgel
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/wood-club.svg
  system:
    description: <p>A table leg with a past.</p>
    damage: 1d6
    skill: closeCombat
    price: 20
- _id: sword00000000000
  name: Arming Sword
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/broadsword.svg
  system:
    description: <p>Legal for soldiers, gentry and anyone who looks like either.</p>
    damage: 1d8
    skill: closeCombat
    price: 150
- _id: spear00000000000
  name: Boat Spear
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/spear-hook.svg
  system:
    description: <p>A point for pushing things under, and a hook for getting them back.</p>
    damage: 1d8+1
    skill: closeCombat
    price: 30
- _id: axe0000000000000
  name: Great Axe
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/battle-axe.svg
  system:
    description: <p>Needs both hands and a high ceiling.</p>
    damage: 2d8
    skill: closeCombat
    price: 200
- _id: sling00000000000
  name: Sling
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/sling.svg
  system:
    description: <p>Passes for a hair ribbon. The streets are paved with ammunition.</p>
    damage: 1d6
    skill: rangedCombat
    price: 5
- _id: bow0000000000000
  name: Short Bow
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/bow-arrow.svg
  system:
    description: <p>Quiet, quick, and hopeless once the string is wet.</p>
    damage: 1d8
    skill: rangedCombat
    price: 75
- _id: crossbow00000000
  name: Crossbow
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/crossbow.svg
  system:
    description: <p>The usual answer to a sorcerer who needs a whole minute.</p>
    damage: 1d8
    skill: rangedCombat
    price: 150
- _id: oqHatchet0000000
  name: Hatchet
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/wood-axe.svg
  system:
    description: <p>Every kitchen has one, so nobody asks about yours.</p>
    damage: 1d6
    skill: closeCombat
    price: 20
- _id: oqShortspear0000
  name: Shortspear
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/barbed-spear.svg
  system:
    description: <p>Short enough for a stairwell, and leaves a hand for a shield.</p>
    damage: 1d6
    skill: closeCombat
    price: 20
- _id: oqLongspear00000
  name: Longspear
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/spears.svg
  system:
    description: <p>Takes both hands. Three of them close a bridge.</p>
    damage: 1d8
    skill: closeCombat
    price: 30
- _id: oqShortsword0000
  name: Shortsword
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/gladius.svg
  system:
    description: <p>For alleys where a longer blade would strike the wall.</p>
    damage: 1d6
    skill: closeCombat
    price: 100
- _id: oqRapier00000000
  name: Rapier
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/piercing-sword.svg
  system:
    description: <p>Worn to be seen, by people who hope that will be enough.</p>
    damage: 1d6
    skill: closeCombat
    price: 150
- _id: oqScimitar000000
  name: Scimitar
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/crescent-blade.svg
  system:
    description: <p>Came in on a salt barge, and its owner did not.</p>
    damage: 1d8
    skill: closeCombat
    price: 150
- _id: oqBattleaxe00000
  name: Battleaxe
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/battered-axe.svg
  system:
    description: <p>Opens doors as well as the people behind them.</p>
    damage: 1d8
    skill: closeCombat
    price: 120
- _id: oqMace0000000000
  name: Mace
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/flanged-mace.svg
  system:
    description: <p>The badge of three city offices, and used as such.</p>
    damage: 1d8
    skill: closeCombat
    price: 120
- _id: oqWarhammer00000
  name: Warhammer
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/warhammer.svg
  system:
    description: <p>A flat face for helmets, and a beak for what is left.</p>
    damage: 1d8
    skill: closeCombat
    price: 120
- _id: oqBastardSword00
  name: Bastard Sword
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/relic-blade.svg
  system:
    description: <p>One hand if you are strong, and two by the end of the fight.</p>
    damage: 1d10
    skill: closeCombat
    price: 250
- _id: oqGreatsword0000
  name: Greatsword
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/two-handed-sword.svg
  system:
    description: <p>Takes both hands, and its own seat on the ferry.</p>
    damage: 2d8
    skill: closeCombat
    price: 300
- _id: oqPolearm0000000
  name: Polearm
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/halberd.svg
  system:
    description: <p>Takes both hands. The Watch also lights lamps with it.</p>
    damage: 1d8
    skill: closeCombat
    price: 200
- _id: oqLance000000000
  name: Lance
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/mounted-knight.svg
  system:
    description: <p>Needs a horse, and a straighter street than Blip has.</p>
    damage: 1d10
    skill: closeCombat
    price: 150
- _id: oqJavelin0000000
  name: Javelin
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/thrown-spear.svg
  system:
    description: <p>Flies twice your STR in metres, and is then theirs.</p>
    damage: 1d6
    skill: rangedCombat
    price: 20
    thrown: true
- _id: oqLongBow0000000
  name: Long Bow
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/high-shot.svg
  system:
    description: "<p>Carries 150 metres: from one bell tower to the next.</p>"
    damage: 1d10
    skill: rangedCombat
    price: 150
- _id: oqHeavyCrossbow0
  name: Heavy Crossbow
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/heavy-arrow.svg
  system:
    description: <p>Carries 150 metres, once in three rounds. The rest is winding.</p>
    damage: 2d6
    skill: rangedCombat
    price: 350
- _id: oqSmallShield000
  name: Small Shield
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/round-shield.svg
  system:
    description: <p>A pot lid with ambitions. It parries and punches, and hides nothing from an archer.</p>
    damage: 1d4
    skill: closeCombat
    price: 50
- _id: oqMediumShield00
  name: Medium Shield
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/shield.svg
  system:
    description: <p>Limewood, with the last owner’s arms showing through the paint.</p>
    damage: 1d6
    skill: closeCombat
    price: 150
    cover: 20
- _id: oqLargeShield000
  name: Large Shield
  type: openquestWeapon
  img: systems/sorceries/icons/openquest/roman-shield.svg
  system:
    description: <p>Most of a door. In the rain, it sleeps two.</p>
    damage: 1d8
    skill: closeCombat
    price: 300
    cover: 50
