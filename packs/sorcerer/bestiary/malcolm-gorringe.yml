_id: sorcMalcolmGorri
name: Malcolm Gorringe
type: sorcererSorcerer
img: systems/sorceries/icons/sorcerer/gavel.svg
system:
  stamina: 2
  will: 5
  lore: 4
  humanity: 2
  cover: 5
  staminaIs: Long lunches
  willIs: Knows what you'd pay
  loreIs: Read what was taped under the drawers
  coverIs: Auctioneer
  priceIs: Can't accept a gift, or believe in one
  telltale: Small paper tickets turn up on whatever he has touched
  kicker: He has found a ticket on his own collar, with an estimate.
  looks: A yellow waistcoat, and eyes that go to your shoes, your watch and your ring.
  wants: One sale large enough to retire on, before somebody clears his house.
  fights: From behind the staff. He names a price, brings the gavel down on whoever hesitates, and Punishes any demon
    that comes near the stock.
  quits: The moment that the damage exceeds the commission. He can tell to the pound.
  notes: <p>He has never Summoned anything. He finds demons in the houses of the dead, Contains them in tissue paper,
    and sells them as seen. Going Going is the only one that he kept.</p>
prototypeToken:
  name: Malcolm Gorringe
  texture:
    src: systems/sorceries/icons/sorcerer/gavel.svg
  actorLink: true
  disposition: -1
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 30
  displayBars: 40
  sight:
    enabled: true
items:
  - _id: haswPocketPistol
    from: Compendium.sorceries.sorcerer-gear.Item.wPocketPistol000
  - _id: hasgDaybook00000
    from: Compendium.sorceries.sorcerer-gear.Item.gDaybook00000000
  - _id: hasgChalk0000000
    from: Compendium.sorceries.sorcerer-gear.Item.gChalk0000000000
