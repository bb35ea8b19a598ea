- _id: oqFacPins0000000
  name: The Court of Pins
  type: faction
  img: systems/sorceries/icons/openquest/pin.svg
  system:
    game: openquest
    description: >-
      <p>They find sorcerers, for a fee from the estate. Grey coats, good manners, a row of pins in the hatband. They
      have hanged three hundred people in living memory, and at least nine of them could do magic.</p>
    notes: >-
      <p>Its head, Searcher-General Ormerod, is a sorcerer. The magic items in the evidence room are copies: she has
      broken the real ones for their points. Habakkuk has noticed that the dust is wrong.</p> <p>When a clock is
      full:</p> <ul> <li><strong>The Statute of Silence.</strong> Moving the lips in the street without being heard
      becomes a crime. Every public casting needs No words, or Deception against a watcher's Perception of 70%.</li>
      <li><strong>A file on the party's sorcerer.</strong> Tick it for each spell that a stranger sees. When it is
      full, their landlady is arrested, and will be let go in exchange for them.</li> </ul>
    wants: A city in which nobody mutters.
    wantsRevealed: true
    standing: wary
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.openquest-foes.Actor.pricker000000000
        kind: person
        name: Pricker Habakkuk
        note: Its best finder, and the only one who believes.
        revealed: true
      - uuid: Compendium.sorceries.openquest-foes.Actor.watchman00000000
        kind: person
        name: Bridge Watchman
        note: Lent by the dozen, and paid by the arrest.
        revealed: true
      - uuid: Compendium.sorceries.openquest-factions.Item.oqFacUncles00000
        kind: faction
        name: The Company of Uncles
        note: One look at their ledgers would fill the gallows for a year.
        standing: hostile
        revealed: true
      - uuid: Compendium.sorceries.openquest-factions.Item.oqFacAnnuitants0
        kind: faction
        name: The Annuitants
        note: Too rich to prick, so far.
        standing: wary
        revealed: false
      - uuid: Compendium.sorceries.openquest-factions.Item.oqFacLowWater000
        kind: faction
        name: The Low Water Parliament
        note: Where the Court goes when it is short of its quota.
        standing: war
        revealed: true
    clocks:
      - { id: silence, name: The Statute of Silence, size: 6, revealed: true }
      - { id: file, name: A file on the party's sorcerer, size: 4, revealed: false }
    ticks: { silence: 1, file: 0 }
- _id: oqFacUncles00000
  name: The Company of Uncles
  type: faction
  img: systems/sorceries/icons/openquest/two-coins.svg
  system:
    game: openquest
    description: >-
      <p>The pawnbrokers' guild, in which everyone is called Uncle, even the Mothers. Half of Blip's winter coats
      spend the summer with them. They never ask what a thing does, and never forget who brought it in.</p>
    notes: >-
      <p>Ninety unredeemed magic items lie in their strongrooms, and no Uncle can tell which they are. They badly want
      a tame sorcerer to walk along the shelves, and would rather own one than hire one.</p> <p>When a clock is
      full:</p> <ul> <li><strong>The Great Forfeit Sale.</strong> Every unredeemed pledge is auctioned in one
      afternoon, the party's among them. By nightfall a dozen magic items belong to people who think that they bought
      a comb.</li> <li><strong>The party's debts are gathered on one ticket.</strong> Two carters bring it round. It
      can be paid with 2,000 silver, or with a year and a day of a sorcerer's time.</li> </ul>
    wants: To have something of everyone's.
    wantsRevealed: false
    standing: civil
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.openquest-foes.Actor.gudgeon000000000
        kind: person
        name: Mother Gudgeon
        note: Uncle for Tallow Stairs. Has your things.
        revealed: true
      - uuid: Compendium.sorceries.openquest-factions.Item.oqFacPins0000000
        kind: faction
        name: The Court of Pins
        note: Confiscation is theft without a ticket.
        standing: hostile
        revealed: true
      - uuid: Compendium.sorceries.openquest-factions.Item.oqFacAnnuitants0
        kind: faction
        name: The Annuitants
        note: Have been living on credit since before the Company's charter.
        standing: friendly
        revealed: false
      - uuid: Compendium.sorceries.openquest-factions.Item.oqFacLowWater000
        kind: faction
        name: The Low Water Parliament
        note: Suppliers.
        standing: civil
        revealed: true
    clocks:
      - { id: sale, name: The Great Forfeit Sale, size: 6, revealed: true }
      - { id: debt, name: The party's debts are gathered on one ticket, size: 4, revealed: false }
    ticks: { sale: 2, debt: 1 }
- _id: oqFacAnnuitants0
  name: The Annuitants
  type: faction
  img: systems/sorceries/icons/openquest/holy-grail.svg
  system:
    game: openquest
    description: >-
      <p>A dining club of very old people who look rather well. Twelve founded it and four still answer the roll. They
      own the ground under most of the city, and ask after one another's health with real attention.</p>
    notes: >-
      <p>All are sorcerers, and the last alive takes the Tontine Cup and the rents. Live only halves the years, and
      the halves have added up. Compline's sleepers were the first new idea in decades, and the others want his
      notes.</p> <p>When a clock is full:</p> <ul> <li><strong>Compline's method is perfected.</strong> A street goes to
      bed young and gets up sixty. An Annuitant is seen dancing.</li> <li><strong>Another chair is draped.</strong>
      One of them dies, of something that looks natural. The will leaves a character one small, locked, humming box,
      and the survivors come to call.</li> </ul>
    wants: Each, to go to the others' funerals.
    wantsRevealed: false
    standing: neutral
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.openquest-foes.Actor.vesper0000000000
        kind: person
        name: Doctor Compline
        note: The eldest, and the club's physician. Nobody takes what he prescribes.
        revealed: false
      - uuid: Compendium.sorceries.openquest-foes.Actor.linnet0000000000
        kind: person
        name: Linnet Gall
        note: An apprentice, which is to say a spare.
        revealed: false
      - uuid: Compendium.sorceries.openquest-factions.Item.oqFacPins0000000
        kind: faction
        name: The Court of Pins
        note: They subscribe to the gallows, and suggest names.
        standing: civil
        revealed: false
      - uuid: Compendium.sorceries.openquest-factions.Item.oqFacUncles00000
        kind: faction
        name: The Company of Uncles
        note: Tradesmen, who have begun to ask when.
        standing: wary
        revealed: false
      - uuid: Compendium.sorceries.openquest-factions.Item.oqFacLowWater000
        kind: faction
        name: The Low Water Parliament
        note: So many years, and nobody using them.
        standing: neutral
        revealed: false
    clocks:
      - { id: years, name: Compline's method is perfected, size: 8, revealed: false }
      - { id: chair, name: Another chair is draped, size: 4, revealed: true }
    ticks: { years: 2, chair: 1 }
- _id: oqFacLowWater000
  name: The Low Water Parliament
  type: faction
  img: systems/sorceries/icons/openquest/fishing-net.svg
  system:
    game: openquest
    description: >-
      <p>Mudlarks, eel-wives and draggers for the drowned. They sit twice a day, on whatever the tide has uncovered,
      and a motion fails if the water reaches the Speaker's knees. Everything that Blip throws away comes before them
      in the end.</p>
    notes: >-
      <p>They have every weighted sack that the Court of Pins ever sank, and know that some hold broken charms from
      its own evidence room. They haven't yet worked out what that means. Their Speaker is Sukey Pardoe.</p> <p>When a
      clock is full:</p> <ul> <li><strong>The dredgers down tools.</strong> In a week the canals silt up, no barge
      moves and bread is a silver a loaf. Things that lived on the bottom come up the stairs.</li> <li><strong>Someone
      reads the sacks.</strong> The Parliament learns that there is a sorcerer in the Court of Pins. It asks the party
      to prove it, and will otherwise try fire.</li> </ul>
    wants: The foreshore, in writing, for ever.
    wantsRevealed: true
    standing: neutral
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.openquest-foes.Actor.mudlark000000000
        kind: person
        name: Mudlark
        note: Has a vote from the age of six, and will do nearly anything for a spoon.
        revealed: true
      - uuid: Compendium.sorceries.openquest-factions.Item.oqFacPins0000000
        kind: faction
        name: The Court of Pins
        note: Eleven members swum, and all found innocent.
        standing: war
        revealed: true
      - uuid: Compendium.sorceries.openquest-factions.Item.oqFacUncles00000
        kind: faction
        name: The Company of Uncles
        note: A penny for a ring, and they keep the finger.
        standing: wary
        revealed: true
      - uuid: Compendium.sorceries.openquest-factions.Item.oqFacAnnuitants0
        kind: faction
        name: The Annuitants
        note: They hire our children, and send them back older.
        standing: hostile
        revealed: false
    clocks:
      - { id: strike, name: The dredgers down tools, size: 6, revealed: true }
      - { id: sacks, name: Someone reads the sacks, size: 4, revealed: false }
    ticks: { strike: 2, sacks: 1 }
