_id: pcMarisolVane000
name: Marisol Vane
type: ancientSorcerer
img: systems/sorceries/icons/ancient/burning-eye.svg
system:
  tier: solaroid
  kind: infernal
  essence: 3
  initiation: 3
  willpower: { value: 9, max: 9 }
  motes: { value: 15 }
  health: { value: 7, max: 7 }
  attributes:
    {
      strength: 2,
      dexterity: 3,
      stamina: 3,
      charisma: 3,
      manipulation: 4,
      appearance: 2,
      perception: 3,
      intelligence: 3,
      wits: 4,
    }
  abilities:
    occult: { rating: 4, steady: true }
    firearms: { rating: 4, steady: true }
    intimidation: { rating: 3, steady: true }
    alertness: { rating: 2 }
    athletics: { rating: 2 }
    investigation: { rating: 3 }
    law: { rating: 2 }
    streetwise: { rating: 2 }
    subterfuge: { rating: 2 }
  specialties:
    - { id: first, ability: investigation, name: Arson }
  looks: A fire investigator's jacket, and pupils with a green pilot light in them.
  notes: >-
    <p><strong>Woke:</strong> In a burning archive, when the fire offered her a job.</p> <p><strong>Wants:</strong>
    To find out what she signed.</p> <p><strong>Means:</strong> Her bargain always counts.</p>
prototypeToken:
  name: Marisol Vane
  texture: { src: systems/sorceries/icons/ancient/burning-eye.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: pcMarisolVaItem0
    from: Compendium.sorceries.ancient-schools.Item.scDestruction000
  - _id: pcMarisolVaItem1
    from: Compendium.sorceries.ancient-schools.Item.scClairvoyance00
  - _id: pcMarisolVaItem2
    from: Compendium.sorceries.ancient-schools.Item.scTeleportation0
  - _id: pcMarisolVaItem3
    from: Compendium.sorceries.ancient-workings.Item.w15UpgradeToTheF
    system:
      checklist: { workshop: 1, reagents: 2 }
      means:
        - bargain
  - _id: pcMarisolVaItem4
    from: Compendium.sorceries.ancient-gear.Item.rgLightningGlass
    system: { quantity: 2 }
  - _id: pcMarisolVaItem5
    from: Compendium.sorceries.ancient-gear.Item.rgDesertSalt0000
    system: { quantity: 3 }
  - _id: pcMarisolVaItem6
    from: Compendium.sorceries.ancient-gear.Item.rgEmberOfTheGree
  - _id: pcMarisolVaItem7
    from: Compendium.sorceries.ancient-gear.Item.wpPistol00000000
  - _id: pcMarisolVaSpell
    name: Last Word
    type: ancientSpell
    img: systems/sorceries/icons/ancient/fire-ray.svg
    system:
      description: <p>A green coal, kept under the tongue.</p>
      school: pcMarisolVaItem0
      schoolName: Destruction
      state: held
      successes: 3
      rolls: 2
      paid: 2
  - _id: pcMarisolVaGear0
    from: Compendium.sorceries.ancient-gear.Item.agTorch000000000
  - _id: pcMarisolVaGear1
    from: Compendium.sorceries.ancient-gear.Item.agChalk000000000
  - _id: pcMarisolVaGear2
    from: Compendium.sorceries.ancient-gear.Item.agPepper00000000
  - _id: pcMarisolVaTrai0
    from: Compendium.sorceries.ancient-traits.Item.atStare000000000
  - _id: pcMarisolVaTrai1
    from: Compendium.sorceries.ancient-traits.Item.atPeople00000000
