_id: foeSisterCinder0
name: Sister Cinder
type: ancientNpc
img: systems/sorceries/icons/ancient/fire-silhouette.svg
system:
  nature: sorcerer
  tier: terrestrial
  kind: dragonBlooded
  essence: 2
  initiation: 1
  willpower: { value: 7, max: 7 }
  motes: { value: 6 }
  health: { value: 7, max: 7 }
  attributes:
    {
      strength: 2,
      dexterity: 3,
      stamina: 3,
      charisma: 2,
      manipulation: 3,
      appearance: 2,
      perception: 3,
      intelligence: 2,
      wits: 3,
    }
  abilities:
    occult: { rating: 3, steady: true }
    athletics: { rating: 3, steady: true }
    firearms: { rating: 3 }
    intimidation: { rating: 3 }
    melee: { rating: 2 }
    alertness: { rating: 2 }
  looks: A nun's habit, burnt to the knee. She is sucking a throat sweet.
  wants: >-
    Her fee, and a worthy opponent.
  fights: >-
    Destruction with Firearms: two rolls, then release, with Smoke to cover her exit. She always announces it.
  quits: >-
    At three wounds, or a better offer.
prototypeToken:
  name: Sister Cinder
  texture: { src: systems/sorceries/icons/ancient/fire-silhouette.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: foeSisterCiItem0
    from: Compendium.sorceries.ancient-schools.Item.scDestruction000
  - _id: foeSisterCiItem1
    from: Compendium.sorceries.ancient-gear.Item.rgLightningGlass
    system: { quantity: 3 }
  - _id: foeSisterCiItem2
    from: Compendium.sorceries.ancient-gear.Item.wpKnife000000000
