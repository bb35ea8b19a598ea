- _id: poker00000000000
  name: The Bishop's Poker
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/wizard-staff.svg
  system:
    description: <p>A black fire iron, always too warm to hold for long.</p>
    kind: blast
    build: { time: 5, damage: 3d6 }
    charge: { value: 8, max: 8 }
    recharge: 4
    powerful: false
    known: false
- _id: thimble000000000
  name: Widow's Thimble
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/sewing-needle.svg
  system:
    description: <p>Pewter, and dented from the inside.</p>
    kind: protect
    build: { time: 5, duration: 3600 }
    charge: { value: 6, max: 6 }
    recharge: 2
    powerful: false
    known: false
- _id: penny00000000000
  name: Ferryman's Penny
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/two-coins.svg
  system:
    description: <p>Green with age. It is wet whenever you take it out.</p>
    kind: question
    build: {}
    charge: { value: 1, max: 1 }
    recharge: 1
    powerful: false
    known: false
- _id: glass00000000000
  name: Jealous Glass
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/mirror-mirror.svg
  system:
    description: <p>A hand mirror that is slow to notice you.</p>
    kind: scry
    build: { duration: 60 }
    charge: { value: 2, max: 2 }
    recharge: 1
    powerful: false
    known: false
- _id: bell000000000000
  name: The Curfew Bell
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/ringing-bell.svg
  system:
    description: <p>A brass handbell, its clapper wrapped in a child's stocking.</p>
    kind: sleep
    build: { duration: 43200, targets: 2d6 }
    charge: { value: 7, max: 7 }
    recharge: 7
    powerful: true
    known: false
