_id: foeOperator00000
name: The Operator
type: streetNpc
img: systems/sorceries/icons/street/spectre.svg
system:
  abilities: { body: 16, intellect: 14, psyche: 18 }
  hp: { value: 16, max: 16 }
  mana: { value: 7, max: 7 }
  level: 5
  maleficence:
    descriptor: A thousand-storey fall, standing still
    save: psyche
  nickname: Going Down
  looks: Five metres of braided uniform, folded to fit a lift. Under the cap is a brass dial, whose needle points at
    whoever is speaking.
  wants: >-
    To be relieved. Its shift began three hundred years ago, and nobody has ever asked how it is. It cannot lie, and
    must go to any floor that a caller names correctly.
  fights: >-
    Only if struck or kept from its work. Says "mind the doors" one round before using Maleficence on the whole room.
    Keeps one foot in the lift.
  quits: >-
    The instant that anybody willingly puts on its cap.
  notes: ""
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
prototypeToken:
  name: The Operator
  texture: { src: systems/sorceries/icons/street/spectre.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: operatorItem0001
    from: Compendium.sorceries.street-grimoires.Item.spSubsidence0000
    system: { prepared: true }
  - _id: operatorItem0002
    from: Compendium.sorceries.street-grimoires.Item.spOneMoreFlight0
    system: { prepared: true }
  - _id: operatorItem0003
    from: Compendium.sorceries.street-grimoires.Item.spOutOfOrder0000
    system: { prepared: true }
  - _id: operatorItem0004
    from: Compendium.sorceries.street-grimoires.Item.spBoxRoom0000000
    system: { prepared: true }
  - _id: operatorItem0005
    name: Folding Gate
    type: streetWeapon
    img: systems/sorceries/icons/street/cage.svg
    system:
      description: >-
        <p>It carries the edge of the lift door wherever it reaches, and closes it on you.</p>
      improvised: false
      ranged: false
