_id: foePipFerrule000
name: Pip Ferrule
type: streetNpc
img: systems/sorceries/icons/street/running-shoe.svg
system:
  abilities: { body: 12, intellect: 12, psyche: 14 }
  hp: { value: 1, max: 1 }
  mana: { value: 0, max: 0 }
  level: 0
  maleficence:
    descriptor: ""
    save: body
  nickname: Trouble
  looks: Ten years old and greased from head to foot, with a jam jar of coins under one arm; eyes that have heard adults
    promise things before.
  wants: >-
    Her dad, her gran and the rest of Ballast out alive. She knows every duct in the district, and follows the mages
    if told to stay put.
  fights: >-
    She doesn't. She throws one brick, says something unforgivable and vanishes into a vent.
  quits: >-
    Never, which is the problem. At half past eleven she goes back in to be with her dad.
  notes: ""
  grimoire: ""
prototypeToken:
  name: Pip Ferrule
  texture: { src: systems/sorceries/icons/street/running-shoe.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: pipItem000000001
    from: Compendium.sorceries.street-gear.Item.grHomingRat00000
  - _id: pipItem000000002
    from: Compendium.sorceries.street-gear.Item.grHalfABrick0000
