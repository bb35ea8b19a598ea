_id: sorcKeithLumley0
name: Keith Lumley
type: sorcererNpc
img: systems/sorceries/icons/sorcerer/night-sleep.svg
system:
  stamina: 5
  will: 3
  lore: 0
  humanity: 5
  cover: 5
  staminaIs: Hill farmer
  willIs: Has been given a miracle
  coverIs: Sheep farmer
  looks: Eleven days of beard, a plastic chair, and something long under a blanket.
  wants: Whatever is keeping his son alive to be left alone.
  fights: He sits facing the door. He fires once into the ceiling, apologises to the other beds, and aims the next one.
  quits: When he lets himself hear what the boy has been saying since Tuesday.
  notes: <p>He has put down every animal that ever needed it, promptly, and thought less of men who couldn't.</p>
prototypeToken:
  name: Keith Lumley
  texture:
    src: systems/sorceries/icons/sorcerer/night-sleep.svg
  actorLink: true
  disposition: 0
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: haswHuntingRifle
    from: Compendium.sorceries.sorcerer-gear.Item.wHuntingRifle000
