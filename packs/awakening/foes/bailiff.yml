_id: npBailiff0000000
name: Bailiff
type: awakeningNpc
img: systems/sorceries/icons/awakening/guards.svg
system:
  role: The Reeve's long arm
  knowledge: 3
  health:
    value: 2
    max: 2
  card: pentacles-12
  expertise: Doors, hiding places and the price of furniture.
  temperament: Bored until resisted.
  wants: To be home by supper with all his teeth.
  fights: Blocks the door and Grapples. The sword is for those who break free.
  quits: At the first wound, or when shown a paper with a bigger seal.
  hiding: He is in the book too, and two payments behind.
  looks: A pewter badge, a wet cloak and a list.
flags:
  sorceries:
    introduce: true
prototypeToken:
  name: Bailiff
  texture:
    src: systems/sorceries/icons/awakening/guards.svg
  actorLink: false
  disposition: -1
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: Bailiff000Item01
    from: Compendium.sorceries.awakening-items.Item.itWatchmansSword
  - _id: Bailiff000Gear01
    from: Compendium.sorceries.awakening-items.Item.awgCrowbar000000
