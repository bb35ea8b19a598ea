_id: pcWrenHalloway00
name: Saoirse Halloway
type: ancientSorcerer
img: systems/sorceries/icons/ancient/fox-head.svg
system:
  tier: celestial
  kind: lunar
  essence: 2
  initiation: 2
  willpower: { value: 8, max: 8 }
  motes: { value: 10 }
  health: { value: 7, max: 7 }
  attributes:
    {
      strength: 3,
      dexterity: 4,
      stamina: 3,
      charisma: 2,
      manipulation: 4,
      appearance: 3,
      perception: 3,
      intelligence: 2,
      wits: 4,
    }
  abilities:
    subterfuge: { rating: 4, steady: true }
    larceny: { rating: 4, steady: true }
    stealth: { rating: 3, steady: true }
    occult: { rating: 3 }
    athletics: { rating: 3 }
    brawl: { rating: 3 }
    streetwise: { rating: 2 }
    survival: { rating: 2 }
    alertness: { rating: 2 }
  specialties:
    - { id: first, ability: subterfuge, name: Borrowed names }
  looks: Nobody agrees on the face. Everybody remembers the grin.
  notes: >-
    <p><strong>Woke:</strong> Halfway through a lie so good that the street rearranged itself to match.</p> <p><strong>Wants:</strong>
    To steal something from a god, and be thanked for it.</p> <p><strong>Means:</strong> Shapeshifting is a related
    power.</p>
prototypeToken:
  name: Saoirse Halloway
  texture: { src: systems/sorceries/icons/ancient/fox-head.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: pcWrenHalloItem0
    from: Compendium.sorceries.ancient-schools.Item.scIllusions00000
  - _id: pcWrenHalloItem1
    from: Compendium.sorceries.ancient-schools.Item.scAlteration0000
  - _id: pcWrenHalloItem2
    from: Compendium.sorceries.ancient-workings.Item.w05GainASchool00
    system:
      checklist: { workshop: 1, reagents: 2 }
  - _id: pcWrenHalloItem3
    from: Compendium.sorceries.ancient-gear.Item.rgLastTrainTicke
    system: { quantity: 3 }
  - _id: pcWrenHalloItem4
    from: Compendium.sorceries.ancient-gear.Item.rgSpiderSilkOfFa
  - _id: pcWrenHalloItem5
    from: Compendium.sorceries.ancient-gear.Item.wpClaws000000000
  - _id: pcWrenHalloItem6
    from: Compendium.sorceries.ancient-gear.Item.rgPrisonKey00000
  - _id: pcWrenHalloSpell
    name: Look Over There
    type: ancientSpell
    img: systems/sorceries/icons/ancient/double-face-mask.svg
    system:
      description: <p>A lie with everything finished but the subject.</p>
      school: pcWrenHalloItem0
      schoolName: Illusions
      state: held
      successes: 3
      rolls: 2
      paid: 2
  - _id: pcWrenHalloGear0
    from: Compendium.sorceries.ancient-gear.Item.agLockpicks00000
  - _id: pcWrenHalloGear1
    from: Compendium.sorceries.ancient-gear.Item.agPhone000000000
  - _id: pcWrenHalloGear2
    from: Compendium.sorceries.ancient-gear.Item.agLanyard0000000
  - _id: pcWrenHalloTrai0
    from: Compendium.sorceries.ancient-traits.Item.atCats0000000000
  - _id: pcWrenHalloTrai1
    from: Compendium.sorceries.ancient-traits.Item.atTeacher0000000
