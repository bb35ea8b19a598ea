- _id: anFacPartners000
  name: The Waterfront Partnership
  type: faction
  img: systems/sorceries/icons/ancient/money-stack.svg
  system:
    game: ancient
    description: >-
      <p>Nine investors, a scale model, and a brochure in which nobody from the Reach appears. They don't believe in
      sorcery. They have simply noticed what it does to land values.</p>
    notes: >-
      <p>Crake was only their contractor. They borrowed against a marina that is not there, the first repayment is at
      midsummer, and the lender is the Brass Assize.</p> <p>When a clock is full:</p> <ul> <li><strong>The Reach is
      condemned.</strong> The notices go up on a Friday, and the roofs come off on Monday. Any workshop in the Reach
      is lost unless someone is standing on it.</li> <li><strong>They hire a better sorcerer.</strong> One of the
      circle gets the offer first, with a salary that would solve everything. If they refuse, it goes to whoever
      taught them.</li> </ul>
    wants: Tanner's Reach, empty, by any means that can be invoiced.
    wantsRevealed: false
    standing: hostile
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.ancient-foes.Actor.foeAldermanCrake
        kind: person
        name: Alderman Crake
        note: Found the site, and promised vacant possession.
        revealed: true
      - uuid: Compendium.sorceries.ancient-foes.Actor.foeHiredGuard000
        kind: person
        name: Hired Guard
        note: Agency staff. None has met an employer.
        revealed: true
      - uuid: Compendium.sorceries.ancient-foes.Actor.foeSisterCinder0
        kind: person
        name: Sister Cinder
        note: On a retainer, as Fire Safety Consultant.
        revealed: false
      - uuid: Compendium.sorceries.ancient-factions.Item.anFacMutual00000
        kind: faction
        name: The Reach Mutual
        note: Three hundred obstacles with a newsletter.
        standing: war
        revealed: true
      - uuid: Compendium.sorceries.ancient-factions.Item.anFacAssize00000
        kind: faction
        name: The Brass Assize
        note: Holds the loan. Nobody read the schedule.
        standing: wary
        revealed: false
    clocks:
      - { id: condemned, name: The Reach is condemned, size: 6, revealed: true }
      - { id: hire, name: They hire a better sorcerer, size: 4, revealed: false }
    ticks: { condemned: 2, hire: 0 }

- _id: anFacTable000000
  name: The Thursday Table
  type: faction
  img: systems/sorceries/icons/ancient/river.svg
  system:
    game: ancient
    description: >-
      <p>The small gods of the city: its river, its drains, its lamps, its last bus. Nobody has prayed to them in
      years, so they meet once a week and play cards for what they have left.</p>
    notes: >-
      <p>They are dwindling, and each believes that it is the only one. A mortal who gave one of them a real
      congregation would have a god's blessing on every Working, and the undying spite of the rest.</p> <p>When a
      clock is full:</p> <ul> <li><strong>Something that the city needs is staked and lost.</strong> Choose one:
      north, Sundays, the taste of tap water. It is gone from the whole city until someone wins it back.</li>
      <li><strong>A god goes out.</strong> There is an empty chair, and its work stops. The others look round for a
      sorcerer to fill it, and don't mean to ask.</li> </ul>
    wants: To be noticed, without having to ask.
    wantsRevealed: false
    standing: neutral
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.ancient-foes.Actor.foeOldMotherLode
        kind: person
        name: Old Mother Lode
        note: The river. Owed an apology by nearly everyone.
        revealed: true
      - uuid: Compendium.sorceries.ancient-foes.Actor.foeGutterHound00
        kind: person
        name: Gutter Hound
        note: Runs their errands, and reports every spell.
        revealed: true
      - uuid: Compendium.sorceries.ancient-foes.Actor.foeAldermanCrake
        kind: person
        name: Alderman Crake
        note: The first mortal ever dealt in, and he cheated.
        revealed: false
      - uuid: Compendium.sorceries.ancient-factions.Item.anFacAssize00000
        kind: faction
        name: The Brass Assize
        note: Older than they are, and never lets them forget it.
        standing: hostile
        revealed: false
      - uuid: Compendium.sorceries.ancient-factions.Item.anFacMutual00000
        kind: faction
        name: The Reach Mutual
        note: Somebody there still leaves out a saucer.
        standing: civil
        revealed: false
    clocks:
      - { id: stakes, name: Something that the city needs is staked and lost, size: 4, revealed: true }
      - { id: fades, name: A god goes out, size: 6, revealed: false }
    ticks: { stakes: 1, fades: 1 }

- _id: anFacAssize00000
  name: The Brass Assize
  type: faction
  img: systems/sorceries/icons/ancient/robot-golem.svg
  system:
    game: ancient
    description: >-
      <p>The court that the makers of the world set up to hear disputes about its construction. The makers are gone,
      and nobody adjourned it. It enforces any contract that is signed in brass.</p>
    notes: >-
      <p>Its authority lapsed with its founders, as a clerk discovered in 1740. The clerk and the memorandum are both
      filed under Miscellaneous. It has never broken one of its own rules, and can't.</p> <p>When a clock is full:</p>
      <ul> <li><strong>The file on the circle is complete.</strong> Tick it for each Working that they finish. A
      Bailiff calls at each of their homes at the same moment, with a correct writ.</li> <li><strong>The Assize
      forecloses on the Partnership.</strong> Nine people lose their shadows, and the court now owns the Reach. It
      starts putting the place back as it was first drawn, which is as a marsh.</li> </ul>
    wants: Every change to the world applied for in advance.
    wantsRevealed: true
    standing: wary
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.ancient-foes.Actor.foeBrassBailiff0
        kind: person
        name: Brass Bailiff
        note: Serves the writs. Believes all that it reads.
        revealed: true
      - uuid: Compendium.sorceries.ancient-foes.Actor.foeTheDrownedShi
        kind: person
        name: The Drowned Shift
        note: Bound over in 1928, and never discharged.
        revealed: false
      - uuid: Compendium.sorceries.ancient-factions.Item.anFacPartners000
        kind: faction
        name: The Waterfront Partnership
        note: Debtors. The security is their shadows.
        standing: neutral
        revealed: false
      - uuid: Compendium.sorceries.ancient-factions.Item.anFacTable000000
        kind: faction
        name: The Thursday Table
        note: Squatters on the works.
        standing: hostile
        revealed: true
    clocks:
      - { id: file, name: The file on the circle is complete, size: 6, revealed: false }
      - { id: foreclose, name: The Assize forecloses on the Partnership, size: 8, revealed: false }
    ticks: { file: 1, foreclose: 2 }

- _id: anFacMutual00000
  name: The Reach Mutual
  type: faction
  img: systems/sorceries/icons/ancient/shaking-hands.svg
  system:
    game: ancient
    description: >-
      <p>A burial club that got out of hand. For a pound a week it lends pumps, ladders and alibis to the three
      hundred people of Tanner's Reach, and it meets in the back of the pawnshop.</p>
    notes: >-
      <p>It has never struck off a member for dying, so the dead outnumber the living and may vote. Peg keeps that
      rule for an emergency. For a friend it can turn out a good team to assist any Working.</p> <p>When a clock is
      full:</p> <ul> <li><strong>The young families give up and go.</strong> The school shuts, and the Mutual can no
      longer raise a team. Each wrong that the circle puts right in the Reach takes a tick off.</li> <li><strong>The
      committee tries a Working of its own.</strong> They have watched how it is done. It half succeeds: nobody can be
      made to leave the Reach, or can leave it.</li> </ul>
    wants: Everyone in their own bed, and the bed dry.
    wantsRevealed: true
    standing: friendly
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.ancient-foes.Actor.foePegDunnock000
        kind: person
        name: Peg Dunnock
        note: Treasurer for thirty years. The books are in her head.
        revealed: true
      - uuid: Compendium.sorceries.ancient-foes.Actor.foeTheDrownedShi
        kind: person
        name: The Drowned Shift
        note: Paid up to 1928, and still on the roll.
        revealed: false
      - uuid: Compendium.sorceries.ancient-factions.Item.anFacPartners000
        kind: faction
        name: The Waterfront Partnership
        note: They sent a hamper. It was returned through a window.
        standing: war
        revealed: true
      - uuid: Compendium.sorceries.ancient-factions.Item.anFacTable000000
        kind: faction
        name: The Thursday Table
        note: Neighbours, if you go down far enough.
        standing: civil
        revealed: false
    clocks:
      - { id: leave, name: The young families give up and go, size: 6, revealed: true }
      - { id: diy, name: The committee tries a Working of its own, size: 4, revealed: false }
    ticks: { leave: 2, diy: 0 }
