- _id: plLuckyEel000000
  name: The Lucky Eel
  type: streetPlace
  img: systems/sorceries/icons/street/noodles.svg
  system:
    description: >-
      <p>Nine stools and a vat under a flyover, with rain falling past on three sides. The broth has been on the boil
      since before the gangs, who all eat here and leave their quarrels with their umbrellas.</p> <p>Within reach:
      forty litres of stock, a payphone, a rack of other people's weapons, and a tank holding the eel, who is not for
      sale.</p>
    pool: { value: 3, max: 3 }

- _id: plBallast0000000
  name: Ballast
  type: streetPlace
  img: systems/sorceries/icons/street/block-house.svg
  system:
    description: >-
      <p>One street of tin houses on an iron floor, at the bottom of a concrete hall. Forty households, two pubs and a
      chapel. They have always been proud of the great greasy pillar that rises from their square into the roof.</p>
      <p>Within reach: washing lines, gas bottles, a chapel bell, ladders of every length, and somebody's grandmother,
      who is not leaving.</p>
    pool: { value: 3, max: 3 }

- _id: plCountingHouse0
  name: The Counting House
  type: streetPlace
  img: systems/sorceries/icons/street/bank.svg
  system:
    description: >-
      <p>A bank lined with lead and carpet, where every spark of magic was long ago collected and filed. Your fillings
      go quiet. Forty clerks stamp in unison below a glass office, and debtors wait on a bench bolted over a
      drain.</p> <p>Within reach: a ticket machine, message tubes wide enough for an arm, rolling ladders, and the
      only copy of what half the district owes.</p>
    pool: { value: 0, max: 0 }

- _id: plStudioB0000000
  name: Studio B
  type: streetPlace
  img: systems/sorceries/icons/street/film-spool.svg
  system:
    description: >-
      <p>A radio station in the balcony of a drowned cinema, reached by pedalo. A film still plays on the half of the
      screen above the water. While the red lamp is lit, the things in the stalls keep quiet out of professional
      respect.</p> <p>Within reach: a live microphone, bare cables, a rotten velvet curtain, and a switchboard with a
      socket for every phone there has ever been.</p>
    pool: { value: 6, max: 6 }

- _id: plWindingRoom000
  name: The Winding Room
  type: streetPlace
  img: systems/sorceries/icons/street/gears.svg
  system:
    description: >-
      <p>Sixty floors up, a wheel as tall as a church takes in a cable as thick as a tram. The grease is warm and has
      a pulse. Dropped tools think for a moment before they fall.</p> <p>Within reach: catwalks without rails, a chain
      hoist, drums of grease, the open shaft, and a brake lever made for someone five metres tall.</p>
    pool: { value: 8, max: 8 }

- _id: plGrandLobby0000
  name: The Grand Lobby
  type: streetPlace
  img: systems/sorceries/icons/street/elevator.svg
  system:
    description: >-
      <p>An acre of cracked marble facing nine brass lift doors, eight of them bricked up. Generations have left
      candles and packed suitcases at the ninth. The piped music has never stopped, and never repeated.</p> <p>Within
      reach: luggage trolleys, a chandelier on a rope, a dry fountain, a mezzanine, and a call panel with one
      keyhole.</p>
    pool: { value: 6, max: 6 }

- _id: plPlatformNought
  name: Platform Nought
  type: streetPlace
  img: systems/sorceries/icons/street/subway.svg
  system:
    description: >-
      <p>A station below the lowest map, swept clean by nobody. The board shows one train, to Outside, delayed. A warm
      wind comes up the tunnel smelling of cut grass, and hard men have walked into it with their shoes in their
      hands.</p> <p>Within reach: a live rail, a working chocolate machine, a public address microphone, and a long,
      tidy row of socks.</p>
    pool: { value: 8, max: 8 }
