- _id: lockpicks0000000
  name: Lockpicks
  type: openquestGear
  img: systems/sorceries/icons/openquest/lockpicks.svg
  system:
    description: <p>Seven bent wires, rolled in a sock.</p>
    price: 75
- _id: satchel000000000
  name: Healer's Kit
  type: openquestGear
  img: systems/sorceries/icons/openquest/knapsack.svg
  system:
    description: <p>Lint, gut, and brandy for whichever of you needs it more. <strong>Treat wounds</strong> takes
      one from the stack.</p>
    quantity: 5
    heals: 6
    price: 30
- _id: rope000000000000
  name: Rope and Grapnel
  type: openquestGear
  img: systems/sorceries/icons/openquest/rope-coil.svg
  system:
    description: <p>Fifteen metres, tarred against the damp.</p>
    price: 15
- _id: lantern000000000
  name: Shuttered Lantern
  type: openquestGear
  img: systems/sorceries/icons/openquest/lantern-flame.svg
  system:
    description: <p>Four hours of light, in one direction at a time.</p>
    price: 10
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
    price: 20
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
        changes:
          - path: system.modifiers.attacks
            by: -20
          - path: system.modifiers.defence
            by: -20
        unit: rounds
        amount: 1d3
    quantity: 3
    usedUp: true
    price: 2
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
        changes:
          - path: system.modifiers.defence
            by: -20
          - path: system.skills.athletics
            by: -20
        unit: scene
    quantity: 3
    usedUp: true
    price: 5
- _id: oqTorches0000000
  name: Pitch Torch
  type: openquestGear
  img: systems/sorceries/icons/openquest/torch.svg
  system:
    description: <p>An hour of light, and everyone downwind knows where you are.</p>
    price: 1
    quantity: 4
    usedUp: true
- _id: oqRations0000000
  name: Eel Pie
  type: openquestGear
  img: systems/sorceries/icons/openquest/sliced-bread.svg
  system:
    description: <p>A day’s food. A sorcerer who skips it gets no Magic Points back.</p>
    price: 2
    quantity: 3
    usedUp: true
- _id: oqCrowbar0000000
  name: Crowbar
  type: openquestGear
  img: systems/sorceries/icons/openquest/crowbar.svg
  system:
    description: <p>The key to most of the Tallow Stairs.</p>
    price: 25
- _id: oqManacles000000
  name: Manacles
  type: openquestGear
  img: systems/sorceries/icons/openquest/manacles.svg
  system:
    description: <p>The Watch’s pattern, with a bar between the wrists so that no fingers can weave.</p>
    price: 40
- _id: oqBrandy00000000
  name: Bargeman’s Brandy
  type: openquestGear
  img: systems/sorceries/icons/openquest/brandy-bottle.svg
  system:
    description: <p>One pull steadies the heart, and unsteadies all the rest.</p>
    price: 8
    quantity: 2
    usedUp: true
    carries:
      - name: Pot-valiant
        img: systems/sorceries/icons/core/biceps.svg
        trigger: user
        changes:
          - path: system.skills.persistence
            by: 20
          - path: system.skills.perception
            by: -20
        unit: hours
        amount: "1"
- _id: oqTreacle0000000
  name: Plague Treacle
  type: openquestGear
  img: systems/sorceries/icons/openquest/potion-ball.svg
  system:
    description: <p>Sixty ingredients, of which one works.</p>
    price: 45
    usedUp: true
    carries:
      - name: Dosed
        img: systems/sorceries/icons/core/clover.svg
        trigger: user
        changes:
          - path: system.skills.resilience
            by: 20
        unit: hours
        amount: "6"
- _id: oqCurfewPass0000
  name: Curfew Pass
  type: openquestGear
  img: systems/sorceries/icons/openquest/wax-seal.svg
  system:
    description: <p>A real seal on a forged letter. Each sergeant keeps the one that he is shown.</p>
    price: 60
    usedUp: true
- _id: purse00000000000
  name: Decoy Purse
  type: openquestGear
  img: systems/sorceries/icons/openquest/two-coins.svg
  system:
    description: <p>A fat purse of lead bits and fish hooks, worn where it will be seen. Your silver is elsewhere.</p>
    price: 3
