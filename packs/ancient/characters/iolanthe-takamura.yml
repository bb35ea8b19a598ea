_id: pcInesTakamura00
name: Iolanthe Takamura
type: ancientSorcerer
img: systems/sorceries/icons/ancient/stone-crafting.svg
system:
  tier: terrestrial
  kind: dragonBlooded
  essence: 2
  initiation: 1
  armour: 1
  willpower: { value: 8, max: 8 }
  motes: { value: 6 }
  health: { value: 7, max: 7 }
  attributes:
    {
      strength: 4,
      dexterity: 3,
      stamina: 4,
      charisma: 2,
      manipulation: 2,
      appearance: 2,
      perception: 3,
      intelligence: 3,
      wits: 3,
    }
  abilities:
    crafts: { rating: 4, steady: true }
    athletics: { rating: 3, steady: true }
    occult: { rating: 3, steady: true }
    melee: { rating: 3 }
    technology: { rating: 3 }
    drive: { rating: 2 }
    science: { rating: 2 }
    awareness: { rating: 2 }
    leadership: { rating: 1 }
  specialties:
    - { id: first, ability: crafts, name: Stonework }
  looks: A crane driver's forearms. Loose screws roll uphill to her.
  notes: >-
    <p><strong>Woke:</strong> When the cable snapped, and she told forty tonnes to wait.</p> <p><strong>Wants:</strong>
    To build one thing that outlasts her family's name.</p> <p><strong>Means:</strong> Her grandmother's plumb line
    is an artifact.</p>
prototypeToken:
  name: Iolanthe Takamura
  texture: { src: systems/sorceries/icons/ancient/stone-crafting.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: pcInesTakamItem0
    from: Compendium.sorceries.ancient-schools.Item.scTelekinesis000
  - _id: pcInesTakamItem1
    from: Compendium.sorceries.ancient-workings.Item.w75CraftAnArtifa
    system:
      checklist: { workshop: 2, reagents: 2 }
      means:
        - artifact
        - infrastructure
  - _id: pcInesTakamItem2
    from: Compendium.sorceries.ancient-gear.Item.rgDrownedBellCla
    system: { quantity: 1 }
  - _id: pcInesTakamItem3
    from: Compendium.sorceries.ancient-gear.Item.rgPrisonKey00000
    system: { quantity: 2 }
  - _id: pcInesTakamItem4
    from: Compendium.sorceries.ancient-gear.Item.rgDesertSalt0000
    system: { quantity: 3 }
  - _id: pcInesTakamItem5
    from: Compendium.sorceries.ancient-gear.Item.wpIronBar0000000
  - _id: pcInesTakamSpell
    name: The Long Arm
    type: ancientSpell
    img: systems/sorceries/icons/ancient/magic-palm.svg
    system:
      description: <p>Folded up small this morning, in case something heavy needs catching.</p>
      school: pcInesTakamItem0
      schoolName: Telekinesis
      state: held
      successes: 3
      rolls: 2
      paid: 2
      grip: true
  - _id: pcInesTakamGear0
    from: Compendium.sorceries.ancient-gear.Item.agWorkshop000000
  - _id: pcInesTakamGear1
    from: Compendium.sorceries.ancient-gear.Item.agChalk000000000
  - _id: pcInesTakamGear2
    from: Compendium.sorceries.ancient-gear.Item.agRope0000000000
  - _id: pcInesTakamTrai0
    from: Compendium.sorceries.ancient-traits.Item.atRoom0000000000
