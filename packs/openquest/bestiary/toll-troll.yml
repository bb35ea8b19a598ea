_id: oqTollTroll00000
name: Toll Troll
type: openquestNpc
img: systems/sorceries/icons/openquest/troll.svg
system:
  characteristics: { str: 26, con: 20, dex: 7, siz: 26, int: 6, pow: 11, cha: 7 }
  hp: { value: 23 }
  mp: { value: 11, bonus: 0 }
  skills: { closeCombat: 7, dodge: 8, persistence: 4, resilience: 29 }
  concept: Holder of a charter older than the bridge
  looks: What you took for the middle pier, wearing a very small official hat.
  mood: Aggrieved
  initiative: closeCombat
  naturalArmour: 3
  wants: >-
    The lawful toll, which is one goat. Nobody has brought a goat for two hundred years, and he is keeping count of
    the arrears.
  fights: >-
    Stands in the road, and swings a mooring post at whoever is in front. One blow can kill, so let the players see
    him flatten a cart first.
  quits: For a goat, over which he weeps. Otherwise at sunrise, or when anyone sets fire to him or the charter.
prototypeToken:
  name: Toll Troll
  texture: { src: systems/sorceries/icons/openquest/troll.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
  width: 2
  height: 2
items:
  - _id: item000000000001
    name: Mooring Post
    type: openquestWeapon
    img: systems/sorceries/icons/openquest/wood-club.svg
    system: { description: <p>There is still a dinghy tied to it.</p>, damage: "1d6", skill: closeCombat }
