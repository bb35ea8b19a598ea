- _id: gChalk0000000000
  name: Tailor's Chalk
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/pentacle.svg
  system:
    description: >-
      <p>Good for one circle a stick. It comes off floorboards with a wet cloth, which a cleaner has already
      discovered.</p>
    quantity: 4
    usedUp: true
- _id: gSalt00000000000
  name: Road Salt
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/salt-shaker.svg
  system:
    description: >-
      <p>A bag does every sill and doorway of a small flat. It stops nothing, but in the morning you can see what
      crossed it.</p>
    quantity: 2
    usedUp: true
- _id: gCandles00000000
  name: Funeral Candles
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/candles.svg
  system:
    description: >-
      <p>Each burns for an hour, and leans toward whatever else is in the room. Taken from a church, one at a
      time.</p>
    quantity: 6
    usedUp: true
- _id: gCaps00000000000
  name: Liberty Caps
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/mushrooms.svg
  system:
    description: >-
      <p>Dried, in a tobacco tin. A dose is what Contact means by drugs: agree the dice with the GM. Don't drive.</p>
    quantity: 3
    usedUp: true
    carries:
      - name: Tripping
        img: systems/sorceries/icons/sorcerer/mushrooms.svg
        trigger: user
        unit: hours
        amount: "4"
        changes:
          - { path: system.modifiers.noticing, by: -2 }
- _id: gPills0000000000
  name: Somebody Else's Painkillers
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/medicine-pills.svg
  system:
    description: >-
      <p>The name on the label died in March. You can keep going on them, though you won't be following much.</p>
    quantity: 5
    usedUp: true
    carries:
      - name: Numbed
        img: systems/sorceries/icons/sorcerer/medicine-pills.svg
        trigger: user
        unit: scene
        changes:
          - { path: system.stamina, by: 1 }
          - { path: system.lore, by: -1 }
- _id: gBrandy000000000
  name: Half Bottle of Brandy
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/brandy-bottle.svg
  system:
    description: >-
      <p>Three stiff measures. Enough to go down the cellar steps, and to miss the last one.</p>
    quantity: 3
    usedUp: true
    carries:
      - name: Dutch courage
        img: systems/sorceries/icons/sorcerer/brandy-bottle.svg
        trigger: user
        unit: scene
        changes:
          - { path: system.will, by: 1 }
          - { path: system.modifiers.defence, by: -1 }
- _id: gMorphine0000000
  name: Morphine Ampoule
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/syringe.svg
  system:
    description: >-
      <p>Signed out for a patient who no longer needed it. The ward counts them on Mondays.</p>
    quantity: 2
    usedUp: true
    carries:
      - name: Sedated
        img: systems/sorceries/icons/sorcerer/syringe.svg
        trigger: targets
        unit: hours
        amount: "2"
        avoidedBy: stamina
        changes:
          - { path: system.modifiers.rolls, by: -2 }
- _id: gPetrol000000000
  name: Can of Petrol
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/jerrycan.svg
  system:
    description: >-
      <p>For the book, the room or the evidence. The man at the filling station will remember your face.</p>
    quantity: 1
    usedUp: true
- _id: gCuffs0000000000
  name: Handcuffs
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/handcuffs.svg
  system:
    description: >-
      <p>They hold a person. What is inside the person may regard them as a suggestion about the wrists.</p>
- _id: gRecorder0000000
  name: Cassette Recorder
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/audio-cassette.svg
  system:
    description: >-
      <p>For getting the terms of a bargain down exactly. On playback there is only your voice, agreeing.</p>
- _id: gCamera000000000
  name: Instant Camera
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/photo-camera.svg
  system:
    description: >-
      <p>A Telltale that the eye forgives shows up plainly, about a minute after you needed to know.</p>
- _id: gKeys00000000000
  name: Keys to the Old House
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/keyring.svg
  system:
    description: >-
      <p>Seven keys, and you remember six doors.</p>
- _id: gMirror000000000
  name: Shaving Mirror
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/mirror-mirror.svg
  system:
    description: >-
      <p>For looking round corners, and for checking each morning how much of you there is.</p>
- _id: gDaybook00000000
  name: Daybook of Debts
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/notebook.svg
  system:
    description: >-
      <p>What you promised, to what, and by when. Lately some entries have been ticked off in a better hand than
      yours.</p>
- _id: gViolin000000000
  name: Teacher's Violin
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/violin.svg
  system:
    description: >-
      <p>Worth more than your flat. It is always in tune, and warm, as if someone had just put it down.</p>
- _id: gWarrant00000000
  name: Warrant Card
  type: sorcererGear
  img: systems/sorceries/icons/sorcerer/police-badge.svg
  system:
    description: >-
      <p>Opens most doors once. Each time, somebody writes the number down.</p>
