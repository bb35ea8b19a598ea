_id: foeVelvetAnsa000
name: Velvet Ansa
type: streetNpc
img: systems/sorceries/icons/street/microphone.svg
system:
  abilities: { body: 10, intellect: 13, psyche: 17 }
  hp: { value: 6, max: 6 }
  mana: { value: 4, max: 4 }
  level: 2
  maleficence:
    descriptor: A whisper that unscrews the bones
    save: psyche
  nickname: The Mouth
  looks: A ballgown, waders and headphones plugged into nothing. Her voice arrives slightly before she opens her mouth.
  wants: >-
    All of Tower listening at once, just one time. She fronts the Night Service, and will trade any favour for a
    secret told live.
  fights: >-
    With running commentary. Goes on delay, then dances her attackers towards deep water or a long drop.
  quits: >-
    When she is losing the audience, or the moment that her face is in danger. Leaves by the nearest phone.
  notes: ""
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
prototypeToken:
  name: Velvet Ansa
  texture: { src: systems/sorceries/icons/street/microphone.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: velvetItem000001
    from: Compendium.sorceries.street-grimoires.Item.spFloorFiller000
    system: { prepared: true }
  - _id: velvetItem000002
    from: Compendium.sorceries.street-grimoires.Item.spSevenSecondDel
    system: { prepared: true }
  - _id: velvetItem000003
    from: Compendium.sorceries.street-grimoires.Item.spYoureOnTheAir0
  - _id: velvetItem000004
    from: Compendium.sorceries.street-grimoires.Item.spReverseTheChar
  - _id: velvetItem000005
    from: Compendium.sorceries.street-gear.Item.grPawnshopRevolv
  - _id: velvetItem000006
    from: Compendium.sorceries.street-gear.Item.grPocketRadio000
