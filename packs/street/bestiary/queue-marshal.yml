_id: foeQueueMarshal0
name: Queue Marshal
type: streetNpc
img: systems/sorceries/icons/street/whistle.svg
system:
  abilities: { body: 14, intellect: 9, psyche: 13 }
  hp: { value: 5, max: 5 }
  mana: { value: 0, max: 0 }
  level: 0
  maleficence:
    descriptor: ""
    save: body
  nickname: ""
  looks: >-
    A cardigan, a sash and a tartan flask. Has the forearms of someone whose family has carried the same trunk for
    five generations.
  wants: >-
    Everyone in their proper place. Is number 612, will die at about 590, and thinks that a good life's work.
  fights: >-
    Asks twice, nicely. Then three of them rope off the offender and walk them to the back, however many floors that
    is.
  quits: >-
    When shown a lower number, or when a child is in danger. Will not step out of line to chase anyone.
  notes: ""
  grimoire: ""
prototypeToken:
  name: Queue Marshal
  texture: { src: systems/sorceries/icons/street/whistle.svg }
  actorLink: false
  disposition: 0
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: queueMarsItem001
    name: Brass Post and Rope
    type: streetWeapon
    img: systems/sorceries/icons/street/lasso.svg
    system:
      description: >-
        <p>The post is for the head, and the rope is for afterwards.</p>
      improvised: false
      ranged: false
      carries:
        - name: Roped off
          note: Tangled in red velvet, with one quick action fewer.
          trigger: hit
          unit: rounds
          amount: "2"
          changes: [{ path: system.modifiers.actions, by: -1 }]
          img: systems/sorceries/icons/street/lasso.svg
