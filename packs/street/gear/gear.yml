- _id: grGangChalk00000
  name: Gang Chalk
  type: streetGear
  img: systems/sorceries/icons/street/pencil.svg
  folder: folderGear000000
  system:
    description: >-
      <p>Writes on wet concrete and shows only to people whose spit went into the mix. One stick marks a night's
      route. Gangs guard their used cups.</p>
    quantity: 3
    usedUp: true

- _id: grDowsingBulb000
  name: Dowsing Bulb
  type: streetGear
  img: systems/sorceries/icons/street/bulb.svg
  folder: folderGear000000
  system:
    description: >-
      <p>A dead bulb that flickers within ten paces of anyone holding Mana. You set it off yourself, so it needs a
      long stick or a dull friend.</p>
    quantity: 1

- _id: grDeadMansTravel
  name: Dead Man's Travelcard
  type: streetGear
  img: systems/sorceries/icons/street/subway-pass.svg
  folder: folderGear000000
  system:
    description: >-
      <p>Opens any turnstile in Tower. Once a night it insists on his old stop, and the doors won't close until you
      get off.</p>
    quantity: 1

- _id: grAuntiesTinnedE
  name: Auntie's Tinned Eel
  type: streetGear
  img: systems/sorceries/icons/street/canned-fish.svg
  folder: folderGear000000
  system:
    description: >-
      <p>Supper, dog bribe and small currency. Keeps for ever. If a tin knocks back, sell it to someone else.</p>
    quantity: 2
    usedUp: true

- _id: grWashingLine000
  name: Washing Line
  type: streetGear
  img: systems/sorceries/icons/street/rope-coil.svg
  folder: folderGear000000
  system:
    description: >-
      <p>Twenty metres, with pegs. Holds two people or one who is panicking. Strung across any gap, it looks as though
      it has always been there.</p>
    quantity: 1

- _id: grWindUpTorch000
  name: Wind-Up Torch
  type: streetGear
  img: systems/sorceries/icons/street/flashlight.svg
  folder: folderGear000000
  system:
    description: >-
      <p>A minute of light for a minute of winding. The winding sounds exactly like someone hiding in the dark with a
      torch.</p>
    quantity: 1
    carries:
      - name: Torch wound
        note: A thin yellow light, already fading.
        trigger: user
        unit: minutes
        amount: "1"
        img: systems/sorceries/icons/street/flashlight.svg

- _id: grPocketRadio000
  name: Pocket Radio
  type: streetGear
  img: systems/sorceries/icons/street/pocket-radio.svg
  folder: folderGear000000
  system:
    description: >-
      <p>Gets the gang bulletins, the flood warnings and, between stations, someone reading out tomorrow's dead. She
      is right about half the time.</p>
    quantity: 1

- _id: grInspectorsLany
  name: Inspector's Lanyard
  type: streetGear
  img: systems/sorceries/icons/street/papers.svg
  folder: folderGear000000
  system:
    description: >-
      <p>From the Department of Structures, abolished two centuries ago. Nobody has been told. People will let you in,
      then show you a crack and cry.</p>
    quantity: 1

- _id: grBumpKeys000000
  name: Bump Keys
  type: streetGear
  img: systems/sorceries/icons/street/lockpicks.svg
  folder: folderGear000000
  system:
    description: >-
      <p>Opens a cheap lock in a minute, or in a full action if you save Body. Good locks in Tower bite, so count your
      fingers.</p>
    quantity: 1

- _id: grJarOfFog000000
  name: Jar of Fog
  type: streetGear
  img: systems/sorceries/icons/street/covered-jar.svg
  folder: folderGear000000
  system:
    description: >-
      <p>Scooped from the bottom floors. Smash it to blind a room for two rounds. Count heads afterwards: now and then
      there is one extra.</p>
    quantity: 2
    usedUp: true
    carries:
      - name: Room full of fog
        note: Nobody in it can see. Count heads afterwards.
        trigger: user
        unit: rounds
        amount: "2"
        img: systems/sorceries/icons/street/covered-jar.svg

- _id: grHomingRat00000
  name: Homing Rat
  type: streetGear
  img: systems/sorceries/icons/street/rat.svg
  folder: folderGear000000
  system:
    description: >-
      <p>Carries a note to anyone whose sock it has slept in, within the hour. Comes with three socks. Can be bought
      off with cheese, like anyone.</p>
    quantity: 1

- _id: grPostcardOfOuts
  name: Postcard of Outside
  type: streetGear
  img: systems/sorceries/icons/street/hills.svg
  folder: folderGear000000
  system:
    description: >-
      <p>A green hill with nothing built on it. Certainly a fake, yet almost anyone in Tower will stop what they are
      doing for a proper look.</p>
    quantity: 1
