_id: anBeInspector000
name: Inspector Gwenda Maddrell
type: ancientNpc
img: systems/sorceries/icons/ancient/police-officer-head.svg
system:
  willpower: { value: 8, max: 8 }
  health: { value: 7, max: 7 }
  attributes:
    {
      strength: 2,
      dexterity: 3,
      stamina: 3,
      charisma: 2,
      manipulation: 3,
      appearance: 2,
      perception: 4,
      intelligence: 4,
      wits: 4,
    }
  abilities:
    investigation: { rating: 4 }
    firearms: { rating: 3 }
    alertness: { rating: 3 }
    occult: { rating: 2 }
    law: { rating: 3 }
    brawl: { rating: 2 }
  looks: >-
    A wet anorak, and forty notebooks of things that did not happen. She counts under her breath.
  wants: >-
    One sorcerer, in an ordinary dock, for what was done to her sergeant. He is a very gentle coat stand.
  fights: >-
    Has worked out that you tire. She provokes spell after spell from cover, counts to seven, and then comes in with
    the spray and the cuffs.
  quits: >-
    When a bystander is in danger. She would give up the whole case to have her sergeant back.
prototypeToken:
  name: Inspector Gwenda Maddrell
  texture: { src: systems/sorceries/icons/ancient/police-officer-head.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: anBeInspectItem0
    from: Compendium.sorceries.ancient-gear.Item.wpPistol00000000
  - _id: anBeInspectItem1
    from: Compendium.sorceries.ancient-gear.Item.agPepper00000000
  - _id: anBeInspectItem2
    from: Compendium.sorceries.ancient-gear.Item.agCuffs000000000
  - _id: anBeInspectItem3
    from: Compendium.sorceries.ancient-gear.Item.agVest0000000000
