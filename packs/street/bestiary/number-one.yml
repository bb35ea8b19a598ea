_id: foeNumberOne0000
name: Number One
type: streetNpc
img: systems/sorceries/icons/street/suitcase.svg
system:
  abilities: { body: 4, intellect: 15, psyche: 18 }
  hp: { value: 1, max: 1 }
  mana: { value: 0, max: 0 }
  level: 0
  maleficence:
    descriptor: ""
    save: body
  nickname: The Front
  looks: >-
    A hundred and four, the size of a folded umbrella, in a travelling hat. On the bridge of her nose are the only
    freckles in Tower.
  wants: >-
    To put right one thing that she did at nine years old, before she dies and the families start on each other.
  fights: >-
    Looks at you. Anyone raised in the Queue must save Psyche to lift a hand while she does.
  quits: >-
    She hasn't yet, in ninety-five years of waiting. She falls asleep, standing, at the worst possible moment.
  notes: ""
  grimoire: ""
prototypeToken:
  name: Number One
  texture: { src: systems/sorceries/icons/street/suitcase.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: numberOneItem001
    name: Ticket Number One
    type: streetGear
    img: systems/sorceries/icons/street/price-tag.svg
    system:
      description: >-
        <p>Soft as cloth. Whoever holds it goes first, and the whole Queue will stand aside and then do as they
        did.</p>
      quantity: 1
