_id: foePegDunnock000
name: Peg Dunnock
type: ancientNpc
img: systems/sorceries/icons/ancient/old-lantern.svg
system:
  willpower: { value: 6, max: 6 }
  health: { value: 7, max: 7 }
  attributes:
    {
      strength: 1,
      dexterity: 2,
      stamina: 2,
      charisma: 3,
      manipulation: 3,
      appearance: 2,
      perception: 4,
      intelligence: 4,
      wits: 3,
    }
  abilities:
    occult: { rating: 3 }
    streetwise: { rating: 4 }
    empathy: { rating: 3 }
    finance: { rating: 3 }
  looks: Waders, pearls, and a pawnbroker's eyeglass.
  wants: >-
    Her shop dry by Monday. She has sold reagents for fifty years without casting a thing.
  fights: >-
    From behind the counter. The first barrel is rock salt, and she says so.
  quits: >-
    The moment that the stock is in danger.
  notes: >-
    <p><strong>Gives:</strong> The use of her back room, a basic workshop, and anything on her shelves in return for
    a story that she hasn't heard.</p>
prototypeToken:
  name: Peg Dunnock
  texture: { src: systems/sorceries/icons/ancient/old-lantern.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: foePegDunnoItem0
    from: Compendium.sorceries.ancient-gear.Item.rgDesertSalt0000
    system: { quantity: 9 }
  - _id: foePegDunnoItem1
    from: Compendium.sorceries.ancient-gear.Item.rgBottledDrought
  - _id: foePegDunnoItem2
    from: Compendium.sorceries.ancient-gear.Item.rgDrownedBellCla
  - _id: foePegDunnoItem3
    from: Compendium.sorceries.ancient-gear.Item.wpShotgun0000000
