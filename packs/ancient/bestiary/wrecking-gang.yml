_id: anBeWreckers0000
name: Wrecking Gang
type: ancientNpc
img: systems/sorceries/icons/ancient/crowbar.svg
system:
  size: 1
  armour: 1
  willpower: { value: 4, max: 4 }
  health: { value: 7, max: 7 }
  attributes:
    {
      strength: 3,
      dexterity: 2,
      stamina: 3,
      charisma: 1,
      manipulation: 1,
      appearance: 2,
      perception: 2,
      intelligence: 2,
      wits: 2,
    }
  abilities:
    melee: { rating: 2 }
    brawl: { rating: 2 }
    crafts: { rating: 3 }
    drive: { rating: 2 }
    intimidation: { rating: 2 }
  looks: >-
    A dozen hard hats, a van with no name on it, and an order for the wrong address.
  wants: >-
    The roof off by breakfast, since a house with no roof can't be saved. They are paid by the slate.
  fights: >-
    Half of them block the stairs while the rest keep working. They hit the furniture first, to give you a chance.
  quits: >-
    When one of them is really hurt, or when they learn that the last gang was never paid.
prototypeToken:
  name: Wrecking Gang
  texture: { src: systems/sorceries/icons/ancient/crowbar.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: anBeWreckerItem0
    from: Compendium.sorceries.ancient-gear.Item.wpIronBar0000000
  - _id: anBeWreckerItem1
    from: Compendium.sorceries.ancient-gear.Item.agCutters0000000
