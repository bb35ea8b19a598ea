_id: HiredMuscle00000
name: Hired Muscle
type: sorcererNpc
img: systems/sorceries/icons/sorcerer/sunglasses.svg
system:
  stamina: 4
  will: 2
  lore: 0
  humanity: 3
  cover: 4
  staminaIs: Doorman
  willIs: Does as told
  coverIs: Private security
  armour: kevlar
  looks: A neck, in a suit.
  wants: To be paid, and home by one.
  fights: He swings first, at whoever is doing the talking.
  quits: The first demon that he sees will probably be enough.
prototypeToken:
  name: Hired Muscle
  texture:
    src: systems/sorceries/icons/sorcerer/sunglasses.svg
  actorLink: false
  disposition: -1
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: haswBaseballBat0
    from: Compendium.sorceries.sorcerer-gear.Item.wBaseballBat0000
