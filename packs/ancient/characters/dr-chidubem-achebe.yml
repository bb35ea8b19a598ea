_id: pcDrTobiasAchebe
name: Dr Chidubem Achebe
type: ancientSorcerer
img: systems/sorceries/icons/ancient/sun-priest.svg
system:
  tier: solaroid
  kind: solar
  essence: 3
  initiation: 2
  willpower: { value: 8, max: 8 }
  motes: { value: 15 }
  health: { value: 7, max: 7 }
  attributes:
    {
      strength: 2,
      dexterity: 2,
      stamina: 3,
      charisma: 4,
      manipulation: 2,
      appearance: 3,
      perception: 4,
      intelligence: 4,
      wits: 3,
    }
  abilities:
    medicine: { rating: 5, steady: true }
    occult: { rating: 3, steady: true }
    empathy: { rating: 3, steady: true }
    academics: { rating: 2 }
    awareness: { rating: 2 }
    science: { rating: 3 }
    leadership: { rating: 2 }
    crafts: { rating: 2 }
    melee: { rating: 1 }
  specialties:
    - { id: first, ability: medicine, name: Emergencies }
  looks: Twenty hours into a shift, always. Dawn seems to be just behind him.
  notes: >-
    <p><strong>Woke:</strong> Over a patient who had been dead for nine minutes, and then apologised.</p> <p><strong>Wants:</strong>
    One ward where nobody dies.</p> <p><strong>Means:</strong> The hospital is his infrastructure.</p>
prototypeToken:
  name: Dr Chidubem Achebe
  texture: { src: systems/sorceries/icons/ancient/sun-priest.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: pcDrTobiasAItem0
    from: Compendium.sorceries.ancient-schools.Item.scHealing0000000
  - _id: pcDrTobiasAItem1
    from: Compendium.sorceries.ancient-schools.Item.scSummoningAndWa
  - _id: pcDrTobiasAItem2
    from: Compendium.sorceries.ancient-schools.Item.scLuck0000000000
  - _id: pcDrTobiasAItem3
    from: Compendium.sorceries.ancient-workings.Item.w10SealABuilding
    system:
      checklist: { workshop: 1, reagents: 2 }
  - _id: pcDrTobiasAItem4
    from: Compendium.sorceries.ancient-gear.Item.rgMidwifeSScisso
  - _id: pcDrTobiasAItem5
    from: Compendium.sorceries.ancient-gear.Item.rgGraveHoney0000
    system: { quantity: 3 }
  - _id: pcDrTobiasAItem6
    from: Compendium.sorceries.ancient-gear.Item.rgPrisonKey00000
    system: { quantity: 2 }
  - _id: pcDrTobiasAItem7
    from: Compendium.sorceries.ancient-gear.Item.wpKnife000000000
  - _id: pcDrTobiasASpell
    name: Stay With Me
    type: ancientSpell
    img: systems/sorceries/icons/ancient/healing.svg
    system:
      description: <p>Three words, said over a thousand patients. This once they are an order.</p>
      school: pcDrTobiasAItem0
      schoolName: Healing
      state: held
      successes: 3
      rolls: 2
      paid: 2
  - _id: pcDrTobiasAGear0
    from: Compendium.sorceries.ancient-gear.Item.agFirstAid000000
  - _id: pcDrTobiasAGear1
    from: Compendium.sorceries.ancient-gear.Item.agCoffee00000000
  - _id: pcDrTobiasATrai0
    from: Compendium.sorceries.ancient-traits.Item.atTeeth000000000
  - _id: pcDrTobiasATrai1
    from: Compendium.sorceries.ancient-traits.Item.atMoney000000000
