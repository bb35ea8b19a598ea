_id: foeNightRunner00
name: Night Service Runner
type: streetNpc
img: systems/sorceries/icons/street/roller-skate.svg
system:
  abilities: { body: 13, intellect: 11, psyche: 12 }
  hp: { value: 3, max: 3 }
  mana: { value: 3, max: 3 }
  level: 1
  maleficence:
    descriptor: Your own voice, played back
    save: psyche
  nickname: ""
  looks: >-
    Roller skates, a tape recorder on a strap, and headphones plugged into nothing. Nods along to you half a second
    early.
  wants: >-
    Thirty seconds of somebody screaming, good and clear, before the next bulletin. Gets paid by the scoop and sleeps
    under the desk.
  fights: >-
    Never stops moving. Goes on delay, puts a rude question to the most important person present, and records the
    result.
  quits: >-
    As soon as the tape is good, or if the recorder is threatened. Will trade anything on it for something better.
  notes: ""
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
prototypeToken:
  name: Night Service Runner
  texture: { src: systems/sorceries/icons/street/roller-skate.svg }
  actorLink: false
  disposition: 0
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: nightRunnItem001
    from: Compendium.sorceries.street-grimoires.Item.spSevenSecondDel
    system: { prepared: true }
  - _id: nightRunnItem002
    from: Compendium.sorceries.street-grimoires.Item.spYoureOnTheAir0
  - _id: nightRunnItem003
    from: Compendium.sorceries.street-grimoires.Item.spAnotherChanceT
  - _id: nightRunnItem004
    from: Compendium.sorceries.street-gear.Item.grPocketRadio000
