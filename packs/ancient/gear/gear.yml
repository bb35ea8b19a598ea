- _id: agChalk000000000
  name: "Surveyor's Chalk"
  type: ancientGear
  img: systems/sorceries/icons/ancient/pencil-brush.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Marks wet tarmac, brick and the side of a moving van. One stick draws one circle that four can stand in.</p>
    usedUp: true
    quantity: 6
- _id: agTorch000000000
  name: "Inspection Torch"
  type: ancientGear
  img: systems/sorceries/icons/ancient/flashlight.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Heavy, rubber and waterproof. Things that cast no shadow show up in it at once.</p>
- _id: agFirstAid000000
  name: "Trauma Kit"
  type: ancientGear
  img: systems/sorceries/icons/ancient/first-aid-kit.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Gauze, glue and a tourniquet. With Intelligence + Medicine it stops the bleeding until someone can shape a cure.</p>
    usedUp: true
    quantity: 3
- _id: agLockpicks00000
  name: "Lockpicks"
  type: ancientGear
  img: systems/sorceries/icons/ancient/lockpicks.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>In a spectacle case. Dexterity + Larceny opens what would otherwise cost a point of Willpower.</p>
- _id: agVest0000000000
  name: "Stab Vest"
  type: ancientGear
  img: systems/sorceries/icons/ancient/kevlar-vest.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Fits under a coat. Made for knives, and has been known to argue with teeth.</p>
    carries:
      - { "name": "Stab vest", "trigger": "worn", "unit": "open", "changes": [{ "path": "system.armour", "by": 2 }] }
- _id: agCoffee00000000
  name: "Flask of Night Coffee"
  type: ancientGear
  img: systems/sorceries/icons/ancient/coffee-mug.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Brewed at dusk and never allowed to cool. One cup, and you hear the pigeons think.</p>
    usedUp: true
    quantity: 3
    carries:
      - {
          "name": "Wide awake",
          "trigger": "user",
          "unit": "scene",
          "changes": [{ "path": "system.abilities.alertness.rating", "by": 1 }],
        }
- _id: agPepper00000000
  name: "Pepper Spray"
  type: ancientGear
  img: systems/sorceries/icons/ancient/spray.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Works on anything with eyes. Count them first.</p>
    usedUp: true
    quantity: 2
    carries:
      - {
          "name": "Streaming eyes",
          "trigger": "targets",
          "unit": "turns",
          "changes": [{ "path": "system.modifiers.dice", "by": -2 }],
          "amount": "3",
          "avoidedBy": "stamina",
        }
- _id: agPhone000000000
  name: "Burner Phone"
  type: ancientGear
  img: systems/sorceries/icons/ancient/smartphone.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Paid for in cash and never named, so it is no mystic link to anyone. Drop it in the river after one call.</p>
    usedUp: true
    quantity: 2
- _id: agCandles0000000
  name: "Vigil Candles"
  type: ancientGear
  img: systems/sorceries/icons/ancient/candles.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Each burns for exactly an hour, which times a First Circle Working where watches stop.</p>
    usedUp: true
    quantity: 5
- _id: agWorkshop000000
  name: "Workshop in a Suitcase"
  type: ancientGear
  img: systems/sorceries/icons/ancient/toolbox.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Burner, scales, compasses and a folding slate. Given a table and a locked door, it is a basic workshop.</p>
- _id: agBinoculars0000
  name: "Birdwatcher's Binoculars"
  type: ancientGear
  img: systems/sorceries/icons/ancient/binoculars.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Puts a rooftop half a mile off in plain sight, and a spell needs no link to what it can see.</p>
- _id: agRope0000000000
  name: "Climbing Rope"
  type: ancientGear
  img: systems/sorceries/icons/ancient/rope-coil.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Forty metres, with two carabiners. For shafts, culverts and leaving by the window.</p>
- _id: agCutters0000000
  name: "Bolt Cutters"
  type: ancientGear
  img: systems/sorceries/icons/ancient/bolt-cutter.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Most wards are drawn on the door. Hardly anyone thinks of the fence.</p>
- _id: agLanyard0000000
  name: "Council Lanyard"
  type: ancientGear
  img: systems/sorceries/icons/ancient/id-card.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Says Drainage Inspectorate. Nobody has ever wanted to know more.</p>
    carries:
      - {
          "name": "Looks official",
          "trigger": "worn",
          "unit": "open",
          "changes": [{ "path": "system.abilities.subterfuge.rating", "by": 1 }],
        }
- _id: agCuffs000000000
  name: "Handcuffs"
  type: ancientGear
  img: systems/sorceries/icons/ancient/handcuffs.svg
  folder: folderAncientKit
  system:
    description: >-
      <p>Ordinary steel. A sorcerer can still shape in them, but can't reach the reagents.</p>
