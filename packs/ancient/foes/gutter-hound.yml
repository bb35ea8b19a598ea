_id: foeGutterHound00
name: Gutter Hound
type: ancientNpc
img: systems/sorceries/icons/ancient/hound.svg
system:
  nature: magical
  essence: 1
  willpower: { value: 4, max: 4 }
  health: { value: 5, max: 5 }
  attributes:
    {
      strength: 3,
      dexterity: 4,
      stamina: 2,
      charisma: 1,
      manipulation: 1,
      appearance: 1,
      perception: 4,
      intelligence: 1,
      wits: 3,
    }
  abilities:
    brawl: { rating: 3 }
    alertness: { rating: 4 }
    athletics: { rating: 3 }
    stealth: { rating: 3 }
    survival: { rating: 3 }
  looks: A greyhound poured out of a drain, with a ring pull for a tag.
  wants: >-
    The smell of shaping. It notices every spell cast in its street, and howls.
  fights: >-
    Bites whoever is casting.
  quits: >-
    At a line of salt.
prototypeToken:
  name: Gutter Hound
  texture: { src: systems/sorceries/icons/ancient/hound.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: foeGutterHoItem0
    from: Compendium.sorceries.ancient-gear.Item.wpClaws000000000
