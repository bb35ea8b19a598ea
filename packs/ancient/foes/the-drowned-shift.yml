_id: foeTheDrownedShi
name: The Drowned Shift
type: ancientNpc
img: systems/sorceries/icons/ancient/shambling-zombie.svg
system:
  nature: magical
  essence: 1
  size: 2
  willpower: { value: 3, max: 3 }
  health: { value: 10, max: 10 }
  attributes:
    {
      strength: 3,
      dexterity: 1,
      stamina: 3,
      charisma: 1,
      manipulation: 1,
      appearance: 1,
      perception: 1,
      intelligence: 1,
      wits: 1,
    }
  abilities:
    brawl: { rating: 2 }
    melee: { rating: 2 }
    crafts: { rating: 2 }
  looks: Forty pump men from the flood of 1928, still in their caps.
  wants: >-
    To keep the pumps running until they are relieved.
  fights: >-
    As one, with spanners, and only against those who touch the engines.
  quits: >-
    When somebody blows the works whistle.
prototypeToken:
  name: The Drowned Shift
  texture: { src: systems/sorceries/icons/ancient/shambling-zombie.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: foeTheDrownItem0
    from: Compendium.sorceries.ancient-gear.Item.wpIronBar0000000
