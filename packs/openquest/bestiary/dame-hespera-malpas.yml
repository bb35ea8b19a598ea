_id: oqMalpas00000000
name: Dame Hespera Malpas
type: openquestNpc
img: systems/sorceries/icons/openquest/witch-face.svg
system:
  characteristics: { str: 7, con: 12, dex: 11, siz: 9, int: 17, pow: 17, cha: 17 }
  hp: { value: 11 }
  mp: { value: 19, bonus: 2 }
  skills: { sorcery: 68, dodge: 9, persistence: 43, resilience: 26, influence: 53, deception: 42, closeCombat: 7 }
  concept: Hostess, and treasurer of the Annuitants
  looks: Powdered to the collarbone, in the fashion of four reigns ago. Her fan is never still.
  mood: Gracious, and counting
  initiative: sorcery
  potent: true
  purse: 900
  wants: To be the last name on the Cup, without ever being seen to hurry.
  fights: >-
    Compels terror in the strongest arm, at once and without a word (5 MP). She keeps the Cut Direct (8 MP) for anyone
    who has seen too much.
  quits: When she is bleeding in front of company. She faints becomingly, and wakes with an offer.
prototypeToken:
  name: Dame Hespera Malpas
  texture: { src: systems/sorceries/icons/openquest/witch-face.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - _id: item000000000001
    from: Compendium.sorceries.openquest-spells.Item.compel0000000000
    name: A Word in Your Ear
    system:
      look: Her fan snaps shut, and you know just how you feel.
      favourites:
        - name: Behind the fan
          build: { time: 5, duration: 5, targets: "1", damage: "", method: silent, extra: 0, against: mundane }
  - _id: item000000000002
    from: Compendium.sorceries.openquest-spells.Item.blast00000000000
    name: The Cut Direct
    system:
      look: She looks through you, and so does everyone else, by way of the hole.
      favourites:
        - name: At once
          build: { time: 5, duration: 5, targets: "1", damage: "3d6", method: normal, extra: 0, against: mundane }
  - _id: item000000000003
    from: Compendium.sorceries.openquest-spells.Item.live000000000000
    name: Beauty Sleep
    system: { look: The powder settles back into yesterday's lines. }
  - { _id: item000000000004, from: Compendium.sorceries.openquest-gear.Item.dagger0000000000 }
