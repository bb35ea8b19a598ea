- _id: wpKnife000000000
  name: Knife
  type: ancientWeapon
  img: systems/sorceries/icons/ancient/bowie-knife.svg
  folder: folderArms000000
  system:
    description: >-
      <p>For chalk, string, and emergencies.</p>
    ability: melee
    damage: 1
    kind: lethal
    muscle: true
- _id: wpIronBar0000000
  name: Iron Bar
  type: ancientWeapon
  img: systems/sorceries/icons/ancient/crowbar.svg
  folder: folderArms000000
  system:
    description: >-
      <p>Opens most things that a spell would, and costs no Willpower.</p>
    ability: melee
    damage: 2
    kind: bashing
    muscle: true
- _id: wpPistol00000000
  name: Pistol
  type: ancientWeapon
  img: systems/sorceries/icons/ancient/pistol-gun.svg
  folder: folderArms000000
  system:
    description: >-
      <p>Cannot be countered.</p>
    ability: firearms
    damage: 4
    kind: lethal
    muscle: false
- _id: wpShotgun0000000
  name: Shotgun
  type: ancientWeapon
  img: systems/sorceries/icons/ancient/sawed-off-shotgun.svg
  folder: folderArms000000
  system:
    description: >-
      <p>Settles arguments at the length of a corridor.</p>
    ability: firearms
    damage: 8
    kind: lethal
    muscle: false
- _id: wpBrassGreatswor
  name: Brass Greatsword
  type: ancientWeapon
  img: systems/sorceries/icons/ancient/relic-blade.svg
  folder: folderArms000000
  system:
    description: >-
      <p>As long as a door, and light only to its owner.</p>
    ability: melee
    damage: 5
    kind: lethal
    muscle: true
- _id: wpClaws000000000
  name: Claws
  type: ancientWeapon
  img: systems/sorceries/icons/ancient/claws.svg
  folder: folderArms000000
  system:
    description: >-
      <p>The wounds smoke, and are slow to close.</p>
    ability: brawl
    damage: 1
    kind: aggravated
    muscle: true
    innate: true
