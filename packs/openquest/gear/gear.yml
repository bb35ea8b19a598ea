- _id: lockpicks0000000
  name: Lockpicks
  type: openquestGear
  img: systems/sorceries/icons/openquest/lockpicks.svg
  system: { description: "<p>Seven bent wires, rolled in a sock.</p>" }
- _id: satchel000000000
  name: Physician's Satchel
  type: openquestGear
  img: systems/sorceries/icons/openquest/knapsack.svg
  system: { description: "<p>Lint, gut, a small saw, and brandy for whichever of you needs it more.</p>" }
- _id: rope000000000000
  name: Rope and Grapnel
  type: openquestGear
  img: systems/sorceries/icons/openquest/rope-coil.svg
  system: { description: "<p>Fifteen metres, tarred against the damp.</p>" }
- _id: lantern000000000
  name: Shuttered Lantern
  type: openquestGear
  img: systems/sorceries/icons/openquest/lantern-flame.svg
  system: { description: "<p>Four hours of light, in one direction at a time.</p>" }
- _id: purse00000000000
  name: Purse
  type: openquestGear
  img: systems/sorceries/icons/openquest/two-coins.svg
  system: { description: "<p>A week's lodging, or one good bribe.</p>" }
