_id: oqPorter00000000
name: Uncle's Carter
type: openquestNpc
img: systems/sorceries/icons/openquest/barbarian.svg
system:
  characteristics: { str: 17, con: 15, dex: 9, siz: 17, int: 9, pow: 9, cha: 8 }
  hp: { value: 16 }
  mp: { value: 9, bonus: 0 }
  skills: { closeCombat: 29, unarmedCombat: 34, dodge: 6, persistence: 21, resilience: 31, trade: 26 }
  concept: Collector of forfeited pledges
  looks: >-
    A leather apron, a handcart and a ticket with your name on it. He has carried a harpsichord down six floors, with
    the player.
  mood: Mildly sorry
  initiative: closeCombat
  purse: 20
  wants: The thing on the ticket, undamaged, or goods to the same value. Teeth have a value.
  fights: >-
    In pairs. One nets whoever holds the pledge, and the other cudgels anyone who objects. Neither will hit a person
    who is holding something fragile.
  quits: When shown a receipt. He can't read, and is too proud to say so.
prototypeToken:
  name: Uncle's Carter
  texture: { src: systems/sorceries/icons/openquest/barbarian.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - { _id: item000000000001, from: Compendium.sorceries.openquest-gear.Item.club000000000000 }
  - { _id: item000000000002, from: Compendium.sorceries.openquest-gear.Item.net0000000000000 }
  - { _id: item000000000003, from: Compendium.sorceries.openquest-gear.Item.leather000000000 }
