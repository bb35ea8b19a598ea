_id: foeKeyWelder0000
name: Keyholder Welder
type: streetNpc
img: systems/sorceries/icons/street/gas-mask.svg
system:
  abilities: { body: 15, intellect: 12, psyche: 9 }
  hp: { value: 7, max: 7 }
  mana: { value: 4, max: 4 }
  level: 2
  maleficence:
    descriptor: A white spark that stays in the eye
    save: intellect
  nickname: ""
  looks: >-
    A scorched brown coat, a gas bottle on a pram, and a visor that has not been lifted since a funeral in the spring.
  wants: >-
    Never again to seal a floor with someone still on it. Counts heads aloud, twice, and starts over if interrupted.
  fights: >-
    Jams the best gun, then the only door. Uses the torch on anyone who comes near the work, and pipes on those who
    hang back.
  quits: >-
    On hearing knocking from the wrong side of a weld. Will drop everything to cut it open again.
  notes: ""
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
prototypeToken:
  name: Keyholder Welder
  texture: { src: systems/sorceries/icons/street/gas-mask.svg }
  actorLink: false
  disposition: 0
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: keyWelderItem001
    from: Compendium.sorceries.street-grimoires.Item.spOutOfOrder0000
    system: { prepared: true }
  - _id: keyWelderItem002
    from: Compendium.sorceries.street-grimoires.Item.spBleedTheRadiat
    system: { prepared: true }
  - _id: keyWelderItem003
    from: Compendium.sorceries.street-grimoires.Item.spThatllHold0000
  - _id: keyWelderItem004
    from: Compendium.sorceries.street-grimoires.Item.spServiceDoor000
  - _id: keyWelderItem005
    name: Cutting Torch
    type: streetWeapon
    img: systems/sorceries/icons/street/lighter.svg
    system:
      description: >-
        <p>Seals a door in a full action, and opens one in two.</p>
      improvised: false
      ranged: false
      carries:
        - name: Smouldering
          note: Mostly the sleeve. A quick action beats it out.
          trigger: hit
          unit: rounds
          amount: "3"
          changes: [{ path: system.modifiers.ongoing, by: 1 }]
          img: systems/sorceries/icons/street/lighter.svg
