_id: foeMeterHound000
name: Meter Hound
type: streetNpc
img: systems/sorceries/icons/street/hound.svg
system:
  abilities: { body: 15, intellect: 5, psyche: 10 }
  hp: { value: 5, max: 5 }
  mana: { value: 0, max: 0 }
  level: 0
  maleficence:
    descriptor: ""
    save: body
  nickname: ""
  looks: A greyhound of lead pipe and wet flex, with a gas meter for a head. The dials spin when it faces a mage.
  wants: >-
    Unpaid-for Mana. It smells a seizing from three streets away, and arrives in 1d4 rounds.
  fights: >-
    Runs along walls at whoever holds the most Mana. Ignores anybody who has none, even while they hit it.
  quits: >-
    When it has swallowed 3 Mana, or when someone saves Body to get a coin into its slot. Then it sleeps for an hour.
  notes: ""
  grimoire: ""
prototypeToken:
  name: Meter Hound
  texture: { src: systems/sorceries/icons/street/hound.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: houndItem0000001
    name: Coin-Slot Jaws
    type: streetWeapon
    img: systems/sorceries/icons/street/fangs.svg
    system:
      description: >-
        <p>A mage who is bitten also loses 1 Mana, and the dials go round by one.</p>
      improvised: false
      ranged: false
