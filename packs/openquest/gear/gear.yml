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
- _id: net0000000000000
  name: Eel Net
  type: openquestGear
  img: systems/sorceries/icons/openquest/fishing-net.svg
  system:
    description: <p>Weighted with coffin nails, and never quite empty.</p>
    carries:
      - name: Netted
        img: systems/sorceries/icons/core/manacles.svg
        trigger: targets
        avoidedBy: dodge
        cannotAct: true
        save: athletics
        unit: scene
- _id: lime000000000000
  name: Bag of Lime
  type: openquestGear
  img: systems/sorceries/icons/openquest/powder-bag.svg
  system:
    description: <p>A fistful from the tanner's yard. Mind which way the wind is.</p>
    carries:
      - name: Smarting eyes
        img: systems/sorceries/icons/core/sight-disabled.svg
        trigger: targets
        avoidedBy: dodge
        changes: [{ path: system.modifiers.attacks, by: -20 }, { path: system.modifiers.defence, by: -20 }]
        unit: rounds
        amount: 1d3
- _id: caltrops00000000
  name: Caltrops
  type: openquestGear
  img: systems/sorceries/icons/openquest/caltrops.svg
  system:
    description: <p>However they fall, one point is looking at you.</p>
    carries:
      - name: Limping
        img: systems/sorceries/icons/core/snail.svg
        trigger: targets
        avoidedBy: athletics
        changes: [{ path: system.modifiers.defence, by: -20 }, { path: system.skills.athletics, by: -20 }]
        unit: scene
