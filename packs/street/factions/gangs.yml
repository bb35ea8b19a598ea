- _id: facReceivers0000
  name: The Receivers
  type: faction
  img: systems/sorceries/icons/street/wax-seal.svg
  system:
    game: street
    description: >-
      <p>They bought every bad debt in the district, and then the good ones. Grey gloves, wet umbrellas, a receipt for
      each finger. They have never broken a law, having acquired most of those too.</p>
    notes: >-
      <p>The firm has been insolvent for nine years. Tallow pays each creditor with the next, and the clerks have done
      the sum.</p> <p>When a clock is full:</p> <ul> <li><strong>A meter on every street.</strong> Seizing Mana
      anywhere in the district brings a Meter Hound within the hour, with the bill in its mouth.</li>
      <li><strong>Tallow buys up the crew's debts.</strong> He calls them in at breakfast: one job each, no questions,
      or he repossesses a spell. Burning the ledgers empties this clock.</li> </ul>
    wants: To own everything in the district by the day that they leave it.
    wantsRevealed: false
    standing: wary
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.street-foes.Actor.foeMrTallow00000
        kind: person
        name: Mr Tallow
        note: Senior partner. Remembers your mother's handwriting.
        revealed: true
      - uuid: Compendium.sorceries.street-foes.Actor.foeDoorstepThug0
        kind: person
        name: Doorstep Thug
        note: Collections, in pairs. Working off debts of their own.
        revealed: true
      - uuid: Compendium.sorceries.street-foes.Actor.foeMeterHound000
        kind: person
        name: Meter Hound
        note: Sent after anyone who takes Mana without paying.
        revealed: false
      - uuid: Compendium.sorceries.street-places.Item.plCountingHouse0
        kind: place
        name: The Counting House
        note: Head office. Take a ticket.
        revealed: true
      - uuid: Compendium.sorceries.street-places.Item.plGrandLobby0000
        kind: place
        name: The Grand Lobby
        note: They have put up a rope, and charge for the side with the lift on it.
        revealed: false
      - uuid: Compendium.sorceries.street-factions.Item.facKeyholders000
        kind: faction
        name: The Keyholders
        note: Two centuries of repairs, and not one invoice.
        standing: war
        revealed: true
      - uuid: Compendium.sorceries.street-factions.Item.facNightService0
        kind: faction
        name: The Night Service
        note: They sponsor the flood warnings, and hear them an hour early.
        standing: civil
        revealed: false
      - uuid: Compendium.sorceries.street-factions.Item.facBallast000000
        kind: faction
        name: Ballast Residents
        note: Written off. It is awkward that they keep being alive.
        standing: hostile
        revealed: false
    clocks:
      - { id: meters, name: A meter on every street, size: 6, revealed: true }
      - { id: debts, name: Tallow buys up the crew's debts, size: 4, revealed: false }
    ticks: { meters: 2, debts: 0 }

- _id: facKeyholders000
  name: The Keyholders
  type: faction
  img: systems/sorceries/icons/street/house-keys.svg
  system:
    game: street
    description: >-
      <p>The last caretakers, in brown coats that clink. Nobody has paid them since the management left, and they
      still bleed the radiators on four hundred floors. Wedge a fire door open and they will break your hand in
      it.</p>
    notes: >-
      <p>Mortice is losing the feeling in her hands, and no apprentice is ready. She is watching the crew for an heir,
      which from outside looks just like hunting them.</p> <p>When a clock is full:</p> <ul> <li><strong>Nine floors
      are condemned.</strong> The doors are welded at dawn, with a day's notice. Three thousand people come down the
      stairs looking for somewhere to sleep, and the crew's street is nearest.</li> <li><strong>The master key is
      cut.</strong> No lock, ward or hiding place in the district holds against Mortice. The last tooth must be filed
      from a living mage, and she has a shortlist.</li> </ul>
    wants: To keep Tower standing for one more winter, whoever has to be moved.
    wantsRevealed: true
    standing: neutral
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.street-foes.Actor.foeMotherMortice
        kind: person
        name: Mother Mortice
        note: Head caretaker. Does the sum, and then goes to the funerals.
        revealed: true
      - uuid: Compendium.sorceries.street-foes.Actor.foeKeyholderAppr
        kind: person
        name: Keyholder Apprentice
        note: Seven years to earn a key, and eight fingers on average.
        revealed: true
      - uuid: Compendium.sorceries.street-foes.Actor.foeGutterGunner0
        kind: person
        name: Gutter Gunner
        note: Paid in hot water, and loyal while it runs.
        revealed: false
      - uuid: Compendium.sorceries.street-places.Item.plWindingRoom000
        kind: place
        name: The Winding Room
        note: Workshop and chapel. Wipe your feet.
        revealed: true
      - uuid: Compendium.sorceries.street-factions.Item.facReceivers0000
        kind: faction
        name: The Receivers
        note: They sold a load-bearing wall.
        standing: war
        revealed: true
      - uuid: Compendium.sorceries.street-factions.Item.facTheQueue00000
        kind: faction
        name: The Queue
        note: All those candles, and no extinguisher.
        standing: wary
        revealed: false
      - uuid: Compendium.sorceries.street-factions.Item.facBallast000000
        kind: faction
        name: Ballast Residents
        note: Good tenants. That won't save them if the sum comes out wrong.
        standing: friendly
        revealed: false
    clocks:
      - { id: condemn, name: Nine floors are condemned, size: 8, revealed: true }
      - { id: master, name: The master key is cut, size: 6, revealed: false }
    ticks: { condemn: 3, master: 1 }

- _id: facNightService0
  name: The Night Service
  type: faction
  img: systems/sorceries/icons/street/aerial-signal.svg
  system:
    game: street
    description: >-
      <p>A pirate station with a body count. Its runners wear headphones plugged into nothing, and know what you said
      in bed. Everyone listens, in case they are on.</p>
    notes: >-
      <p>Velvet hasn't slept in six years, because the red lamp must stay lit. She needs the great story so that
      someone else will want her chair.</p> <p>When a clock is full:</p> <ul> <li><strong>The crew become a nightly
      serial.</strong> Strangers know their faces, their catchphrases and where they sleep. Drinks are free and
      surprise is impossible, until they give her a better ending or a worse enemy.</li> <li><strong>The things in the
      stalls learn to speak.</strong> One of them presents the breakfast show, in a listener's dead father's voice,
      and asks people to come down to the water. Dozens do.</li> </ul>
    wants: The story that makes all of Tower stop and listen at once.
    wantsRevealed: true
    standing: civil
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.street-foes.Actor.foeVelvetAnsa000
        kind: person
        name: Velvet Ansa
        note: The voice. Nobody has ever hung up on her.
        revealed: true
      - uuid: Compendium.sorceries.street-places.Item.plStudioB0000000
        kind: place
        name: Studio B
        note: Come by pedalo. Keep your hands out of the stalls.
        revealed: true
      - uuid: Compendium.sorceries.street-factions.Item.facReceivers0000
        kind: faction
        name: The Receivers
        note: A word from our sponsors.
        standing: civil
        revealed: true
      - uuid: Compendium.sorceries.street-factions.Item.facKeyholders000
        kind: faction
        name: The Keyholders
        note: They keep taking down her aerials, and leaving a note.
        standing: hostile
        revealed: true
      - uuid: Compendium.sorceries.street-factions.Item.facTheQueue00000
        kind: faction
        name: The Queue
        note: "Her best audience: they have nowhere else to be."
        standing: friendly
        revealed: false
    clocks:
      - { id: serial, name: The crew become a nightly serial, size: 4, revealed: true }
      - { id: stalls, name: The things in the stalls learn to speak, size: 8, revealed: false }
    ticks: { serial: 0, stalls: 2 }

- _id: facBallast000000
  name: Ballast Residents
  type: faction
  img: systems/sorceries/icons/street/teapot.svg
  system:
    game: street
    description: >-
      <p>Forty households, a chapel and a minute book. They deny being a gang, and have a rota for denying it. Whoever
      harms one of them finds that no shop, ladder or kettle is available anywhere.</p>
    notes: >-
      <p>The minute book goes back three centuries, and lists every floor at which the lift ever stopped. Gran uses it
      to press flowers.</p> <p>When a clock is full:</p> <ul> <li><strong>The rent strike spreads.</strong> Twelve
      streets stop paying on the same Friday. The Receivers send everyone they have, and the committee has minuted
      that the crew will hold the gate.</li> <li><strong>Pip learns a spell.</strong> It comes off a page dropped by
      one of the crew. Pip tries it on a bailiff, with no Mana: roll a catastrophe, in the middle of the street.</li>
      </ul>
    wants: To stay exactly where they are, and for someone to see about the ceiling.
    wantsRevealed: true
    standing: friendly
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.street-foes.Actor.foePipFerrule000
        kind: person
        name: Pip Ferrule
        note: Messenger, by way of the vents. Gran chairs the committee.
        revealed: true
      - uuid: Compendium.sorceries.street-places.Item.plBallast0000000
        kind: place
        name: Ballast
        note: Theirs, wherever it has got to.
        revealed: true
      - uuid: Compendium.sorceries.street-factions.Item.facReceivers0000
        kind: faction
        name: The Receivers
        note: Item four at every meeting.
        standing: hostile
        revealed: true
      - uuid: Compendium.sorceries.street-factions.Item.facKeyholders000
        kind: faction
        name: The Keyholders
        note: Very polite, and measuring things.
        standing: wary
        revealed: true
      - uuid: Compendium.sorceries.street-factions.Item.facTheQueue00000
        kind: faction
        name: The Queue
        note: They send up soup, and want the pan back.
        standing: civil
        revealed: false
    clocks:
      - { id: strike, name: The rent strike spreads, size: 6, revealed: true }
      - { id: pip, name: Pip learns a spell, size: 4, revealed: false }
    ticks: { strike: 1, pip: 1 }

- _id: facTheQueue00000
  name: The Queue
  type: faction
  img: systems/sorceries/icons/street/ticket.svg
  system:
    game: street
    description: >-
      <p>They have been waiting for the way out since their great-grandparents put the cases down. Places are
      inherited, married for and killed over. Nobody in Tower is gentler, until you push in.</p>
    notes: >-
      <p>Number One went Outside once, as a girl, and came back and rejoined the queue. She will tell one person
      why.</p> <p>When a clock is full:</p> <ul> <li><strong>Number One is dying.</strong> Everyone moves up a place
      for the first time in sixty years, and two families claim to be Two. Both ask the crew to mind their spot,
      armed.</li> <li><strong>The train to Outside is announced.</strong> A thousand people take off their shoes and
      file down to Platform Nought, children first. Something is coming up the tunnel, and it is not a train.</li>
      </ul>
    wants: To leave Tower, all of them, in the right order.
    wantsRevealed: true
    standing: neutral
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.street-foes.Actor.foeOperator00000
        kind: person
        name: The Operator
        note: Their god, who has never heard of them.
        revealed: false
      - uuid: Compendium.sorceries.street-places.Item.plGrandLobby0000
        kind: place
        name: The Grand Lobby
        note: The front. Number One is a hundred and four, and sleeps standing.
        revealed: true
      - uuid: Compendium.sorceries.street-places.Item.plPlatformNought
        kind: place
        name: Platform Nought
        note: Where they send those who push in. They fold the socks afterwards.
        revealed: false
      - uuid: Compendium.sorceries.street-factions.Item.facReceivers0000
        kind: faction
        name: The Receivers
        note: They sold seats. Seats! To people who had only just arrived.
        standing: war
        revealed: true
      - uuid: Compendium.sorceries.street-factions.Item.facNightService0
        kind: faction
        name: The Night Service
        note: She reads out the numbers every night.
        standing: allied
        revealed: true
      - uuid: Compendium.sorceries.street-factions.Item.facKeyholders000
        kind: faction
        name: The Keyholders
        note: They say that it is only a lift.
        standing: wary
        revealed: false
    clocks:
      - { id: one, name: Number One is dying, size: 4, revealed: true }
      - { id: train, name: The train to Outside is announced, size: 8, revealed: false }
    ticks: { one: 1, train: 0 }
