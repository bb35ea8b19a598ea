- _id: awgTallowDips000
  name: Tallow Dips
  type: awakeningGear
  img: systems/sorceries/icons/awakening/candles.svg
  folder: folderAwakenGear
  system:
    description: <p>An hour of light apiece, and a smell of mutton. In a bad week, supper.</p>
    quantity: 6
    usedUp: true
- _id: awgTinderbox0000
  name: Tinderbox
  type: awakeningGear
  img: systems/sorceries/icons/awakening/flint-spark.svg
  folder: folderAwakenGear
  system:
    description: <p>Flint, steel and scorched linen in a tin that is very nearly watertight.</p>
- _id: awgTarredRope000
  name: Tarred Rope
  type: awakeningGear
  img: systems/sorceries/icons/awakening/rope-coil.svg
  folder: folderAwakenGear
  system:
    description: <p>Ten fathoms. It will hold a barge, a bell or a man who has changed his mind.</p>
- _id: awgOilskin000000
  name: Oilskin Cape
  type: awakeningGear
  img: systems/sorceries/icons/awakening/cape.svg
  folder: folderAwakenGear
  system:
    description: <p>Stiff, yellow and loud. It keeps out everything but questions.</p>
- _id: awgSmokedEel0000
  name: Smoked Eel
  type: awakeningGear
  img: systems/sorceries/icons/awakening/eel.svg
  folder: folderAwakenGear
  system:
    description: <p>A day's food, wrapped in a page of last year's hymns. Dogs will follow you anywhere for it.</p>
    quantity: 3
    usedUp: true
- _id: awgPlumBrandy000
  name: Plum Brandy
  type: awakeningGear
  img: systems/sorceries/icons/awakening/brandy-bottle.svg
  folder: folderAwakenGear
  system:
    description: <p>A swallow makes a beating seem survivable, and any stranger seem a friend.</p>
    quantity: 3
    usedUp: true
    carries:
      - name: Warmed through
        img: systems/sorceries/icons/awakening/brandy-bottle.svg
        trigger: user
        unit: scene
        changes:
          - { path: system.modifiers.nerve, by: 1 }
          - { path: system.modifiers.resisting, by: -1 }
- _id: awgSalts00000000
  name: Smelling Salts
  type: awakeningGear
  img: systems/sorceries/icons/awakening/round-bottom-flask.svg
  folder: folderAwakenGear
  system:
    description: <p>Hartshorn in a stoppered phial. Nobody stays dreamy with it under their nose.</p>
    quantity: 2
    usedUp: true
    carries:
      - name: Clear-headed
        img: systems/sorceries/icons/awakening/round-bottom-flask.svg
        trigger: targets
        unit: scene
        changes:
          - { path: system.modifiers.resisting, by: 2 }
- _id: awgPoppySyrup000
  name: Poppy Syrup
  type: awakeningGear
  img: systems/sorceries/icons/awakening/poppy.svg
  folder: folderAwakenGear
  system:
    description: <p>One spoon for a cough, two for a grief. It hides well in tea.</p>
    quantity: 2
    usedUp: true
    carries:
      - name: Drowsy
        img: systems/sorceries/icons/awakening/poppy.svg
        trigger: targets
        unit: hours
        amount: "4"
        changes:
          - { path: system.modifiers.rolls, by: -1 }
- _id: awgTailorChalk00
  name: Tally Chalk
  type: awakeningGear
  img: systems/sorceries/icons/awakening/pencil.svg
  folder: folderAwakenGear
  system:
    description: <p>For marking the way back, the height of last night's water, or a door that someone should visit.</p>
    quantity: 4
    usedUp: true
- _id: awgWritingCase00
  name: Writing Case
  type: awakeningGear
  img: systems/sorceries/icons/awakening/scroll-quill.svg
  folder: folderAwakenGear
  system:
    description: <p>Oak-gall ink, three quills and the kind of paper that people believe.</p>
- _id: awgSealingWax000
  name: Sealing Wax
  type: awakeningGear
  img: systems/sorceries/icons/awakening/wax-seal.svg
  folder: folderAwakenGear
  system:
    description: <p>Court red. Pressed with a coin and smudged a little, it will pass by lamplight.</p>
    quantity: 3
    usedUp: true
- _id: awgFerryTokens00
  name: Ferry Tokens
  type: awakeningGear
  img: systems/sorceries/icons/awakening/token.svg
  folder: folderAwakenGear
  system:
    description: <p>Lead, stamped with an oar. Each is good for one crossing, and doesn't say in which direction.</p>
    quantity: 5
    usedUp: true
- _id: awgCrowbar000000
  name: Cooper's Crow
  type: awakeningGear
  img: systems/sorceries/icons/awakening/crowbar.svg
  folder: folderAwakenGear
  system:
    description: <p>Made for opening casks. It takes the same view of shutters and coffins.</p>
- _id: awgSoundingLead0
  name: Sounding Line
  type: awakeningGear
  img: systems/sorceries/icons/awakening/weight.svg
  folder: folderAwakenGear
  system:
    description: <p>Knotted by the fathom, with tallow in the lead to bring up a taste of whatever lies below.</p>
- _id: awgBeeswax000000
  name: Beeswax Earplugs
  type: awakeningGear
  img: systems/sorceries/icons/awakening/human-ear.svg
  folder: folderAwakenGear
  system:
    description: <p>Bell-ringers swear by them. You will miss the voice in the water, and the footstep behind you.</p>
    worn: false
    carries:
      - name: Ears stopped
        img: systems/sorceries/icons/awakening/human-ear.svg
        trigger: worn
        unit: open
        changes:
          - { path: system.modifiers.resisting, by: 2 }
          - { path: system.modifiers.defence, by: -2 }
