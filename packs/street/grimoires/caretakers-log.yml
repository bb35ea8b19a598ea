- _id: grimoireCaretake
  name: The Caretaker's Log
  type: streetGrimoire
  img: systems/sorceries/icons/street/keyring.svg
  system:
    description: >-
      <p>Doors, drains and stairwells do as they're told. For mages who break in, listen through walls and drop bits
      of the city on people.</p> <p>Nine hundred years of repair notes in one bad-tempered hand, swollen with damp and
      tied shut with flex. The author regards Tower as a single building and everyone in it as the cause of the
      problem. New entries still appear, mostly on Mondays.</p>
    spells:
      - Compendium.sorceries.street-grimoires.Item.spServiceDoor000
      - Compendium.sorceries.street-grimoires.Item.spBleedTheRadiat
      - Compendium.sorceries.street-grimoires.Item.spLooseMasonry00
      - Compendium.sorceries.street-grimoires.Item.spThatllHold0000
      - Compendium.sorceries.street-grimoires.Item.spWetFloor000000
      - Compendium.sorceries.street-grimoires.Item.spOutOfOrder0000
      - Compendium.sorceries.street-grimoires.Item.spThinWalls00000
      - Compendium.sorceries.street-grimoires.Item.spHereAboutTheBo
      - Compendium.sorceries.street-grimoires.Item.spSubsidence0000
      - Compendium.sorceries.street-grimoires.Item.spOneMoreFlight0
      - Compendium.sorceries.street-grimoires.Item.spAskTheDamp0000
      - Compendium.sorceries.street-grimoires.Item.spBoxRoom0000000
    catastrophes: Compendium.sorceries.street-tables.RollTable.catastCaretaker0

- _id: spServiceDoor000
  name: Service Door
  type: streetSpell
  img: systems/sorceries/icons/street/secret-door.svg
  folder: folderCaretaker0
  system:
    description: >-
      <p>Chalk a door on a wall, floor or ceiling and knock like you're paid to. It opens on whatever is behind, and
      stays a door for one minute or until somebody slams it. There was always a door there. People don't look.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
    dice: ""
    effect: other
    save: none
    scales: false
    overcharge: Each extra Mana lets the door skip one more room or floor before it comes out.
    prepared: false
    carries:
      - name: Door on the latch
        note: The chalk door stands open, unless somebody slams it.
        trigger: user
        unit: minutes
        amount: "1"
        img: systems/sorceries/icons/street/secret-door.svg

- _id: spBleedTheRadiat
  name: Bleed the Radiators
  type: streetSpell
  img: systems/sorceries/icons/street/valve.svg
  folder: folderCaretaker0
  system:
    description: >-
      <p>Rap on the nearest pipe. It bursts over up to three people standing together, then fills the room with steam:
      until the end of your next turn, only you can see further than an elbow. They did ask for the heating on.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
    dice: 2d4
    effect: damage
    save: body
    scales: true
    overcharge: Each extra Mana brings bigger dice and one more round of steam.
    prepared: false
    carries:
      - name: Room full of steam
        note: Nobody else can see further than an elbow.
        trigger: user
        unit: turns
        amount: "1"
        extra: 1
        img: systems/sorceries/icons/street/valve.svg

- _id: spLooseMasonry00
  name: Loose Masonry
  type: streetSpell
  img: systems/sorceries/icons/street/falling-rocks.svg
  folder: folderCaretaker0
  system:
    description: >-
      <p>Point at somebody, then point up. A piece of Tower lets go and lands on them. It stays where it bounces, big
      enough to block a doorway, stop a car or crouch behind. I reported that cornice in writing. Twice.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
    dice: 1d8
    effect: damage
    save: none
    scales: true
    overcharge: ""
    prepared: false

- _id: spThatllHold0000
  name: That'll Hold
  type: streetSpell
  img: systems/sorceries/icons/street/hand-bandage.svg
  folder: folderCaretaker0
  system:
    description: >-
      <p>Slap tape on a person and they regain HP. It won't wake the senseless. Or slap it on anything broken that is
      smaller than a bus, and that works like new for ten minutes. Do not pick at it.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
    dice: 1d6
    effect: heal
    save: none
    scales: true
    overcharge: ""
    prepared: false
    onThings: true
    carries:
      - name: Taped up
        note: The broken thing works like new. Do not pick at it.
        trigger: user
        unit: minutes
        amount: "10"
        img: systems/sorceries/icons/street/hand-bandage.svg

- _id: spWetFloor000000
  name: Wet Floor
  type: streetSpell
  img: systems/sorceries/icons/street/banana-peel.svg
  folder: folderCaretaker0
  system:
    description: >-
      <p>Wring out your sleeve. For a minute, a room's worth of floor is slick as liver to everyone but you. Whoever
      steps on it and fails the save drops what they hold and slides where you point. Goes for vehicles too. There was
      a sign.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
    dice: ""
    effect: other
    save: body
    scales: false
    overcharge: Each extra Mana mops another room's worth, or keeps one friend's footing.
    prepared: false
    carries:
      - name: Wet floor
        note: Anyone else who steps on it saves Body, or drops everything and slides.
        trigger: user
        unit: minutes
        amount: "1"
        img: systems/sorceries/icons/street/banana-peel.svg

- _id: spOutOfOrder0000
  name: Out of Order
  type: streetSpell
  img: systems/sorceries/icons/street/hazard-sign.svg
  folder: folderCaretaker0
  system:
    description: >-
      <p>Suck your teeth at one thing with moving parts: a gun, a lock, an engine, an alarm. It jams, open or shut as
      you prefer. The roll is how many minutes it stays that way. I've sent off for the part.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
    dice: 1d6
    effect: other
    save: none
    scales: false
    overcharge: Each extra Mana jams one more thing, and the dice stay as they are.
    prepared: false
    carries:
      - name: Waiting for the part
        note: The thing stays jammed, open or shut.
        trigger: user
        unit: minutes
        ownRoll: true
        img: systems/sorceries/icons/street/hazard-sign.svg

- _id: spThinWalls00000
  name: Thin Walls
  type: streetSpell
  img: systems/sorceries/icons/street/human-ear.svg
  folder: folderCaretaker0
  system:
    description: >-
      <p>Put your ear to a wall and name a room or a person in the same building. For ten minutes you hear everything
      said there. Bang on the wall and they hear you too, from all sides. Some of us have work in the morning.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
    dice: ""
    effect: other
    save: none
    scales: false
    overcharge: Each extra Mana reaches one street further, or listens one day into the past.
    prepared: false
    carries:
      - name: Ear to the wall
        note: Hears every word in the named room, and can bang to be heard.
        trigger: user
        unit: minutes
        amount: "10"
        img: systems/sorceries/icons/street/human-ear.svg

- _id: spHereAboutTheBo
  name: Here About the Boiler
  type: streetSpell
  img: systems/sorceries/icons/street/monkey-wrench.svg
  folder: folderCaretaker0
  system:
    description: >-
      <p>Pick up anything with a handle and sigh. For an hour, whoever challenges you and fails the save remembers
      sending for you, unlocks what you ask and apologises for the mess. It ends if you hurt someone or refuse a cup
      of tea.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
    dice: ""
    effect: other
    save: intellect
    scales: false
    overcharge: Each extra Mana passes off one companion as your apprentice.
    prepared: false
    carries:
      - name: Here about the boiler
        note: Challengers save Intellect. Hurting anyone ends it, as does refusing tea.
        trigger: user
        unit: hours
        amount: "1"
        img: systems/sorceries/icons/street/monkey-wrench.svg
      - name: Sorry about the mess
        note: Remembers sending for the caster, and unlocks whatever is asked.
        trigger: failedSave
        unit: hours
        amount: "1"
        img: systems/sorceries/icons/street/monkey-wrench.svg

- _id: spSubsidence0000
  name: Subsidence
  type: streetSpell
  img: systems/sorceries/icons/street/pisa-tower.svg
  folder: folderCaretaker0
  system:
    description: >-
      <p>Stamp. In this room or stretch of street, one wall of your choosing becomes the floor. Whoever fails the save
      tumbles there with the furniture and must spend a full action digging out. The roll is how many rounds it lasts.
      Old buildings settle.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
    dice: 1d4
    effect: other
    save: body
    scales: true
    overcharge: ""
    prepared: false
    carries:
      - name: Room on its side
        note: That wall is the floor now.
        trigger: user
        unit: rounds
        ownRoll: true
        img: systems/sorceries/icons/street/pisa-tower.svg
      - name: Under the furniture
        note: Spends a full action digging out.
        trigger: failedSave
        unit: turns
        amount: "1"
        cannotAct: true
        img: systems/sorceries/icons/street/pisa-tower.svg

- _id: spOneMoreFlight0
  name: One More Flight
  type: streetSpell
  img: systems/sorceries/icons/street/3d-stairs.svg
  folder: folderCaretaker0
  system:
    description: >-
      <p>Count the steps wrong, out loud. One staircase, corridor or alley in sight joins up with itself, for everyone
      except those you wave through. Whoever is in it and fails the save keeps passing the same bin. The roll is how
      many minutes they lose.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
    dice: 1d4
    effect: other
    save: intellect
    scales: true
    overcharge: ""
    prepared: false
    carries:
      - name: Endless stairs
        note: The way joins up with itself, but for those waved through.
        trigger: user
        unit: minutes
        ownRoll: true
        img: systems/sorceries/icons/street/3d-stairs.svg
      - name: That bin again
        note: Walks and walks, and gets nowhere.
        trigger: failedSave
        unit: minutes
        ownRoll: true
        img: systems/sorceries/icons/street/3d-stairs.svg

- _id: spAskTheDamp0000
  name: Ask the Damp
  type: streetSpell
  img: systems/sorceries/icons/street/water-drop.svg
  folder: folderCaretaker0
  system:
    description: >-
      <p>Breathe on a wall until the mould makes a face. The roll is how many questions it will answer about what has
      happened within sight of it. It never lies, knows people only by their shoes, and is desperate for you to
      stay.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
    dice: 1d4
    effect: other
    save: none
    scales: true
    overcharge: ""
    prepared: false

- _id: spBoxRoom0000000
  name: Box Room
  type: streetSpell
  img: systems/sorceries/icons/street/lockers.svg
  folder: folderCaretaker0
  system:
    description: >-
      <p>Open any cupboard, locker or car boot on a dry little room that isn't on the plans. It holds four people for
      an hour, and looks full of mops to anyone else. Leave by any other cupboard in the same street. No cooking.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
    dice: ""
    effect: other
    save: none
    scales: false
    overcharge: Each extra Mana fits four more people, or puts the way out one street further off.
    prepared: false
    carries:
      - name: Box room
        note: Dry, off the plans, and all mops to anyone outside.
        trigger: user
        unit: hours
        amount: "1"
        img: systems/sorceries/icons/street/lockers.svg
