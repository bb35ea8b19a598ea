- _id: wBaseballBat0000
  name: Baseball Bat
  type: sorcererWeapon
  img: systems/sorceries/icons/sorcerer/baseball-bat.svg
  system:
    description: <p>Kept by the door, with a glove beside it for the police to find.</p>
    damage: Fists
    dice: 1
    style: other
- _id: wBrassKnuckles00
  name: Brass Knuckles
  type: sorcererWeapon
  img: systems/sorceries/icons/sorcerer/brass-knuckles.svg
  system:
    description: <p>They ruin the line of a jacket, and of a jaw.</p>
    damage: Fists
    dice: 1
    style: other
- _id: wKnife0000000000
  name: Knife
  type: sorcererWeapon
  img: systems/sorceries/icons/sorcerer/bowie-knife.svg
  system:
    description: <p>Bought for the kitchen. It has not been near food in a while.</p>
    damage: Edged
    dice: 0
    style: dagger
- _id: wPocketPistol000
  name: Pocket Pistol
  type: sorcererWeapon
  img: systems/sorceries/icons/sorcerer/pistol-gun.svg
  system:
    description: <p>Fits in a handbag. Drawing it takes an action, and so does aiming.</p>
    damage: Small handgun
    dice: 0
    style: other
- _id: wHeavyRevolver00
  name: Heavy Revolver
  type: sorcererWeapon
  img: systems/sorceries/icons/sorcerer/revolver.svg
  system:
    description: <p>Six answers, all the same. Drawing it takes an action, and so does aiming.</p>
    damage: Large handgun
    dice: 0
    style: other
- _id: wHuntingRifle000
  name: Hunting Rifle
  type: sorcererWeapon
  img: systems/sorceries/icons/sorcerer/winchester-rifle.svg
  system:
    description: <p>Somebody's grandfather kept it oiled for deer.</p>
    damage: Rifle
    dice: 0
    style: other
- _id: wSword0000000000
  name: Sword
  type: sorcererWeapon
  img: systems/sorceries/icons/sorcerer/broadsword.svg
  system:
    description: <p>At its best when there are two of you and room to circle.</p>
    damage: Edged
    dice: 0
    style: sword
- _id: wWarAxe000000000
  name: War Axe
  type: sorcererWeapon
  img: systems/sorceries/icons/sorcerer/battle-axe.svg
  system:
    description: <p>Made for the press of a battle. Nobody was ever surprised by one.</p>
    damage: Edged
    dice: 0
    style: heavy
