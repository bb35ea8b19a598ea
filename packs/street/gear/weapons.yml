- _id: grPawnshopRevolv
  name: Pawnshop Revolver
  type: streetWeapon
  img: systems/sorceries/icons/street/revolver.svg
  folder: folderWeapons000
  system:
    description: >-
      <p>Five sets of initials on the grip, four crossed out. The shop always buys it back, though never from the same
      person.</p>
    improvised: false
    ranged: true

- _id: grSawnOff0000000
  name: Sawn-Off
  type: streetWeapon
  img: systems/sorceries/icons/street/sawed-off-shotgun.svg
  folder: folderWeapons000
  system:
    description: >-
      <p>Fits down a trouser leg, at some cost to your walk. Opens locks, ends meetings and is heard six floors
      away.</p>
    improvised: false
    ranged: true

- _id: grRivetGun000000
  name: Rivet Gun
  type: streetWeapon
  img: systems/sorceries/icons/street/stapler-pneumatic.svg
  folder: folderWeapons000
  system:
    description: >-
      <p>The safety catch has been riveted open. Pins a sleeve to a wall at ten paces, and passes any search as a work
      tool.</p>
    improvised: false
    ranged: true

- _id: grBarbersRazor00
  name: Barber's Razor
  type: streetWeapon
  img: systems/sorceries/icons/street/razor.svg
  folder: folderWeapons000
  system:
    description: >-
      <p>Bone-handled, silent and small enough to hide in a sandwich. Laying it on the table, closed, is considered a
      complete sentence.</p>
    improvised: false
    ranged: false

- _id: grCrowbar0000000
  name: Crowbar
  type: streetWeapon
  img: systems/sorceries/icons/street/crowbar.svg
  folder: folderWeapons000
  system:
    description: >-
      <p>Known in Tower as a guest key. One end is for doors and the other is for whoever comes to see about the
      noise.</p>
    improvised: false
    ranged: false

- _id: grSwordbrolly000
  name: Swordbrolly
  type: streetWeapon
  img: systems/sorceries/icons/street/umbrella-bayonet.svg
  folder: folderWeapons000
  system:
    description: >-
      <p>Half a metre of steel in an umbrella shaft. You can be armed or dry, and regulars have been known to think it
      over.</p>
    improvised: false
    ranged: false

- _id: grBrokenBottle00
  name: Broken Bottle
  type: streetWeapon
  img: systems/sorceries/icons/street/broken-bottle.svg
  folder: folderWeapons000
  system:
    description: >-
      <p>Available from any bar at a moment's notice. You will not get the penny back on it.</p>
    improvised: true
    ranged: false

- _id: grHalfABrick0000
  name: Half a Brick
  type: streetWeapon
  img: systems/sorceries/icons/street/clay-brick.svg
  folder: folderWeapons000
  system:
    description: >-
      <p>A piece of Tower, older than any language spoken in it. Takes a note and a rubber band if you have something
      to add.</p>
    improvised: true
    ranged: true
