- _id: rgLightningGlass
  name: Lightning Glass
  type: ancientReagent
  img: systems/sorceries/icons/ancient/crystal-shine.svg
  folder: folderReagents00
  system:
    description: >-
      <p>Dug from a golf course the morning after the storm, while the groundsman looked away.</p>
    magical: false
    quantity: 1
    concepts: { first: Suddenness, second: Sky, third: Path }
- _id: rgLastTrainTicke
  name: Last Train Ticket
  type: ancientReagent
  img: systems/sorceries/icons/ancient/ticket.svg
  folder: folderReagents00
  system:
    description: >-
      <p>Punched on the final run of a line that is now a cycle path.</p>
    magical: false
    quantity: 1
    concepts: { first: Ending, second: Journey, third: Permission }
- _id: rgMidwifeSScisso
  name: Midwife's Scissors
  type: ancientReagent
  img: systems/sorceries/icons/ancient/scissors.svg
  folder: folderReagents00
  system:
    description: >-
      <p>Four thousand cords, and never once sharpened.</p>
    magical: false
    quantity: 1
    concepts: { first: Beginning, second: Severing, third: Care }
- _id: rgDrownedBellCla
  name: Drowned Bell Clapper
  type: ancientReagent
  img: systems/sorceries/icons/ancient/ringing-bell.svg
  folder: folderReagents00
  system:
    description: >-
      <p>From a church under a reservoir. It is never quite dry.</p>
    magical: false
    quantity: 1
    concepts: { first: Warning, second: Water, third: Silence }
- _id: rgPrisonKey00000
  name: Prison Key
  type: ancientReagent
  img: systems/sorceries/icons/ancient/key.svg
  folder: folderReagents00
  system:
    description: >-
      <p>It fits a door in a wing that was pulled down.</p>
    magical: false
    quantity: 1
    concepts: { first: Keeping, second: Iron, third: Time }
- _id: rgGraveHoney0000
  name: Grave Honey
  type: ancientReagent
  img: systems/sorceries/icons/ancient/honeycomb.svg
  folder: folderReagents00
  system:
    description: >-
      <p>The hive was in a mausoleum. The bees did not mind.</p>
    magical: false
    quantity: 1
    concepts: { first: Sweetness, second: Death, third: Preserving }
- _id: rgDesertSalt0000
  name: Desert Salt
  type: ancientReagent
  img: systems/sorceries/icons/ancient/salt-shaker.svg
  folder: folderReagents00
  system:
    description: >-
      <p>Carried by hand from a place where it has not rained in living memory.</p>
    magical: false
    quantity: 1
    concepts: { first: Thirst, second: Boundary, third: Purity }
- _id: rgEmberOfTheGree
  name: Ember of the Green Sun
  type: ancientReagent
  img: systems/sorceries/icons/ancient/burning-embers.svg
  folder: folderReagents00
  system:
    description: >-
      <p>It throws no shadows, and nor does whoever holds it.</p>
    magical: true
    quantity: 1
    concepts: { first: Fire, second: Pride, third: Revelation }
- _id: rgRiverGodSTooth
  name: River God's Tooth
  type: ancientReagent
  img: systems/sorceries/icons/ancient/tooth.svg
  folder: folderReagents00
  system:
    description: >-
      <p>Given in settlement of a debt, with very bad grace.</p>
    magical: true
    quantity: 1
    concepts: { first: Flood, second: Hunger, third: Bargain }
- _id: rgBottledDrought
  name: Bottled Drought
  type: ancientReagent
  img: systems/sorceries/icons/ancient/square-bottle.svg
  folder: folderReagents00
  system:
    description: >-
      <p>A whole summer, stolen from a weather spirit. Keep it corked.</p>
    magical: true
    quantity: 1
    concepts: { first: Thirst, second: Waiting, third: Sun }
- _id: rgUnspokenName00
  name: Unspoken Name
  type: ancientReagent
  img: systems/sorceries/icons/ancient/scroll-unfurled.svg
  folder: folderReagents00
  system:
    description: >-
      <p>It was meant for a god who was never born.</p>
    magical: true
    quantity: 1
    concepts: { first: Identity, second: Silence, third: Beginning }
- _id: rgSpiderSilkOfFa
  name: Spider-Silk of Fate
  type: ancientReagent
  img: systems/sorceries/icons/ancient/spider-web.svg
  folder: folderReagents00
  system:
    description: >-
      <p>One dropped stitch from the loom. Somebody is missing a Tuesday.</p>
    magical: true
    quantity: 1
    concepts: { first: Destiny, second: Binding, third: Pattern }
