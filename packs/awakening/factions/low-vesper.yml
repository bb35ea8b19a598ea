- _id: awFacCourt000000
  name: The Debtors' Court
  type: faction
  img: systems/sorceries/icons/awakening/scales.svg
  system:
    game: awakening
    description: >-
      <p>After the flood, the Court lent to everyone: for roofs, for boats, for coffins with nobody in them. It is all
      in one book. Those who fall behind wear the sum round their necks in pewter, and are greeted by it in the
      street.</p>
    notes: >-
      <p>The book has begun to add itself up at night, and its totals are higher than the Reeve's. She wants a Neonate
      because she no longer dares to close it.</p> <p>When a clock is full:</p> <ul> <li><strong>Quay Street is
      foreclosed.</strong> Sixty people are collared in a morning, and the Slack Water is shuttered with the table
      still laid.</li> <li><strong>The Neonate has a page.</strong> Every window that magic has broken is entered,
      with interest. A Meaningful NPC has been named as surety. Tick this whenever a spell costs someone money.</li>
      </ul>
    wants: To have everything in Low Vesper written down, including you.
    wantsRevealed: false
    standing: wary
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.awakening-foes.Actor.npReeveCalloway0
        kind: person
        name: Reeve Ostrander
        note: Keeps the book. Has never had to raise her voice.
        revealed: true
      - uuid: Compendium.sorceries.awakening-foes.Actor.npBailiff0000000
        kind: person
        name: Bailiff
        note: Knocks twice, and then takes the door as part payment.
        revealed: true
      - uuid: Compendium.sorceries.awakening-factions.Item.awFacVestry00000
        kind: faction
        name: The Vestry
        note: Pays her every quarter day, and not for a loan.
        standing: civil
        revealed: false
      - uuid: Compendium.sorceries.awakening-factions.Item.awFacOffice00000
        kind: faction
        name: The Office of Wonders
        note: Would destroy a valuable asset.
        standing: hostile
        revealed: false
    clocks:
      - { id: street, name: Quay Street is foreclosed, size: 6, revealed: true }
      - { id: page, name: The Neonate has a page, size: 4, revealed: false }
    ticks: { street: 2, page: 0 }
- _id: awFacVestry00000
  name: The Vestry
  type: faction
  img: systems/sorceries/icons/awakening/church.svg
  system:
    game: awakening
    description: >-
      <p>Twelve pew-holders who run the church, the orphanage and the version of events. They buried the flood with
      great dignity, and consider it bad manners to dig.</p>
    notes: >-
      <p>All twelve signed for the tin. Each believes that only the Canon knows, and each has privately been very
      generous to him.</p> <p>When a clock is full:</p> <ul> <li><strong>Someone else is to blame.</strong> The Canon
      preaches on sorcery and rising water, looking at nobody. By evening the baker won't serve the Neonate. Tick this
      whenever magic frightens a crowd.</li> <li><strong>A new bell is subscribed.</strong> It is cast from the old
      one, evidence and all. It rings true, and each stroke takes one name out of the memory of the town.</li> </ul>
    wants: To have the flood remain an act of God.
    wantsRevealed: false
    standing: civil
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.awakening-foes.Actor.npCanonMerrow000
        kind: person
        name: Canon Merrow
        note: In the chair. Prays for you by name, in public.
        revealed: true
      - uuid: Compendium.sorceries.awakening-foes.Actor.npWharfRat000000
        kind: person
        name: Wharf Rat
        note: Orphanage boys, who will carry any message for a bun.
        revealed: false
      - uuid: Compendium.sorceries.awakening-factions.Item.awFacPlates00000
        kind: faction
        name: The Forty Plates
        note: Morbid, and bad for the collection.
        standing: hostile
        revealed: true
    clocks:
      - { id: blame, name: Someone else is to blame, size: 4, revealed: false }
      - { id: bell, name: A new bell is subscribed, size: 6, revealed: true }
    ticks: { blame: 1, bell: 1 }
- _id: awFacPlates00000
  name: The Forty Plates
  type: faction
  img: systems/sorceries/icons/awakening/candles.svg
  system:
    game: awakening
    description: >-
      <p>Those who lost someone meet on Fridays at the Slack Water, and wash up. They have the boats, the back doors
      and a key to most kitchens. Nobody has ever counted them as a power, since they are mostly aunts.</p>
    notes: >-
      <p>Half of them want the drowned at rest. The other half have noticed that the plates are being emptied, and
      want them home.</p> <p>When a clock is full:</p> <ul> <li><strong>The stone is paid for.</strong> It goes up on
      the quay with a blank line at the bottom. They bring the Neonate the chisel.</li> <li><strong>The door is left
      open.</strong> Someone asks the drowned to stay the night. They are so glad. The river comes too, as far as the
      first landing.</li> </ul>
    wants: Forty names on a stone, and under them the name of whoever did it.
    wantsRevealed: true
    standing: friendly
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.awakening-foes.Actor.npMotherEel00000
        kind: person
        name: Mother Eel
        note: Lays the table. Knows who liked the crust.
        revealed: true
      - uuid: Compendium.sorceries.awakening-foes.Actor.npTheSextonBelow
        kind: person
        name: The Sexton Below
        note: His plate is the only one that is never touched.
        revealed: false
      - uuid: Compendium.sorceries.awakening-factions.Item.awFacCompany0000
        kind: faction
        name: The Bridge Company
        note: Is building on the graves, and will charge a penny to cross them.
        standing: hostile
        revealed: true
    clocks:
      - { id: stone, name: The stone is paid for, size: 6, revealed: true }
      - { id: door, name: The door is left open, size: 4, revealed: false }
    ticks: { stone: 3, door: 0 }
- _id: awFacOffice00000
  name: The Office of Wonders
  type: faction
  img: systems/sorceries/icons/awakening/candle-flame.svg
  system:
    game: awakening
    description: >-
      <p>Veiled travellers who arrive a day after any miracle, with a candle and a list of questions. Nine times in
      ten they find a thread and a mirror. Nobody has met a tenth.</p>
    notes: >-
      <p>The Office is split between those who would teach a Neonate and those who would put one out. The teachers
      have had two successes and a crater.</p> <p>When a clock is full:</p> <ul> <li><strong>The file is
      complete.</strong> They know what each of the Neonate's spells does, and have an Advantage against all of them.
      Tick this for each Channeling that has onlookers.</li> <li><strong>The Examiner is recalled.</strong> Sister
      Vigilia has been too kind in her reports. She comes at night with an hour's warning, and her own notebook from
      when it happened to her.</li> </ul>
    wants: That nobody should wake to magic unwatched.
    wantsRevealed: true
    standing: neutral
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.awakening-foes.Actor.npSisterFerrule0
        kind: person
        name: Sister Vigilia
        note: Examiner. Asks the question that you hoped she would not.
        revealed: false
      - uuid: Compendium.sorceries.awakening-factions.Item.awFacCourt000000
        kind: faction
        name: The Debtors' Court
        note: Would hire out a thunderstorm by the day.
        standing: hostile
        revealed: false
    clocks:
      - { id: file, name: The file is complete, size: 6, revealed: false }
      - { id: sister, name: The Examiner is recalled, size: 4, revealed: false }
    ticks: { file: 1, sister: 0 }
- _id: awFacCompany0000
  name: The Bridge Company
  type: faction
  img: systems/sorceries/icons/awakening/stone-bridge.svg
  system:
    game: awakening
    description: >-
      <p>Gentlemen from downriver, with a prospectus. Their bridge will bring coaches, coal and the modern age to Low
      Vesper, as soon as its third pier stops falling down.</p>
    notes: >-
      <p>The money ran out at midsummer. The works are mortgaged to the Court, and the shareholders are being shown a
      painting.</p> <p>When a clock is full:</p> <ul> <li><strong>The bridge opens.</strong> The ferries are burned
      under a clause of the charter. There is now one way out of town, and it has a gate and a list.</li>
      <li><strong>The navvies stop waiting.</strong> Two hundred unpaid men walk up from the works with their shovels.
      They would follow anyone who seemed able to work a miracle.</li> </ul>
    wants: A toll on everything that crosses the river.
    wantsRevealed: true
    standing: neutral
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.awakening-factions.Item.awFacCourt000000
        kind: faction
        name: The Debtors' Court
        note: Holds the mortgage, and supplies labour in collars.
        standing: allied
        revealed: false
      - uuid: Compendium.sorceries.awakening-factions.Item.awFacVestry00000
        kind: faction
        name: The Vestry
        note: Sold them the riverbed, and did not say what was on it.
        standing: civil
        revealed: false
    clocks:
      - { id: opens, name: The bridge opens, size: 8, revealed: true }
      - { id: wages, name: The navvies stop waiting, size: 4, revealed: false }
    ticks: { opens: 4, wages: 1 }
