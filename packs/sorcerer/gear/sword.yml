- _id: pCorsair00000000
  name: Corsair
  type: sorcererPast
  img: systems/sorceries/icons/sorcerer/pirate-flag.svg
  system:
    description: <p>Tides, boarding hooks, and which harbourmasters can be bought.</p>
    dice: 3
- _id: pSellsword000000
  name: Sellsword
  type: sorcererPast
  img: systems/sorceries/icons/sorcerer/crossed-swords.svg
  system:
    description: <p>Three wars, on five sides. You can dig a latrine, hold a gate and smell a paymaster about to run.</p>
    dice: 4
- _id: pTombThief000000
  name: Tomb Thief
  type: sorcererPast
  img: systems/sorceries/icons/sorcerer/lockpicks.svg
  system:
    description: <p>Counterweights, bad air, and the difference between a curse and a warning.</p>
    dice: 3
- _id: tJawbone00000000
  name: Hanged Man's Jawbone
  type: sorcererToken
  img: systems/sorceries/icons/sorcerer/candle-skull.svg
  system:
    description: <p>It chatters when its dice are rolled. It was innocent, and mentions this.</p>
    dice: 2
- _id: aLotus0000000000
  name: Grey Lotus Dust
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/potion-of-madness.svg
  system:
    description:
      <p>A poison, scraped from flowers that grow only on drowned kings. One breath, and the victim loses their
      thread.</p>
    effect: confuse
    dice: 5
    against: poison
- _id: aVenom0000000000
  name: Temple Viper Venom
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/poison-bottle.svg
  system:
    description: <p>A poison, milked at the dark of the moon from a snake that is somebody's god.</p>
    effect: specialDamage
    dice: 4
    against: poison
    damage: Special, lethal
- _id: aLens00000000000
  name: Lens of the Drowned Astronomers
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/crystal-eye.svg
  system:
    description: <p>Unnatural technology. It shows any room as it was an hour ago, and is always slightly wet.</p>
    effect: perception
    dice: 5
