_id: foeManUpstairs00
name: The Man from Upstairs
type: streetNpc
img: systems/sorceries/icons/street/invisible.svg
system:
  abilities: { body: 12, intellect: 16, psyche: 13 }
  hp: { value: 11, max: 11 }
  mana: { value: 6, max: 6 }
  level: 4
  maleficence:
    descriptor: Thin air, from a great height
    save: body
  nickname: Sir
  looks: >-
    A dove-grey suit, perfectly dry, with nobody in it. A speaking tube runs from the collar, across the floor and up
    out of sight.
  wants: >-
    Whatever his employer saw in a catalogue this morning. He has been told that people live down here, and thinks it
    a charming idea.
  fights: >-
    As though tipping. Postpones the first wound, changes address with whoever is in most danger, and has the rest
    carried out of the room.
  quits: >-
    When the tube is cut, and he folds up neatly. Until then he obeys any voice in it that sounds rich enough: that
    takes a Psyche save.
  notes: ""
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
prototypeToken:
  name: The Man from Upstairs
  texture: { src: systems/sorceries/icons/street/invisible.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: manUpstaiItem001
    from: Compendium.sorceries.street-grimoires.Item.spPaymentHoliday
    system: { prepared: true }
  - _id: manUpstaiItem002
    from: Compendium.sorceries.street-grimoires.Item.spChangeOfAddres
    system: { prepared: true }
  - _id: manUpstaiItem003
    from: Compendium.sorceries.street-grimoires.Item.spRemovalMen0000
    system: { prepared: true }
  - _id: manUpstaiItem004
    from: Compendium.sorceries.street-grimoires.Item.spCompoundIntere
    system: { prepared: true }
  - _id: manUpstaiItem005
    from: Compendium.sorceries.street-grimoires.Item.spFunnyMoney0000
  - _id: manUpstaiItem006
    name: Pane of Daylight
    type: streetGear
    img: systems/sorceries/icons/street/window.svg
    system:
      description: >-
        <p>A small window, in a velvet bag, with four o'clock on a June afternoon in it. It lights a room, and will
        ripen one tomato.</p>
      quantity: 1
