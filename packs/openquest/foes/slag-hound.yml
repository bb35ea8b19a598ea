_id: hound00000000000
name: Slag Hound
type: openquestNpc
img: systems/sorceries/icons/openquest/wolf-head.svg
system:
  characteristics: { str: 14, con: 14, dex: 14, siz: 9, int: 4, pow: 10, cha: 3 }
  hp: { value: 12 }
  mp: { value: 10, bonus: 0 }
  skills: { unarmedCombat: 25, dodge: 15, perception: 50, resilience: 20 }
  concept: Something left over from a casting
  looks: A mastiff of clinker and bell metal. It hums when it runs.
  mood: Eager to please its maker
  naturalArmour: 3
  initiative: unarmedCombat
  wants: To keep everyone from its maker's body, and be told that it is good.
  fights: Goes for the last person to cast a spell.
  quits: When its maker falls. Any true note, sung or struck, makes it sit for a round.
prototypeToken:
  name: Slag Hound
  texture: { src: systems/sorceries/icons/openquest/wolf-head.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - _id: item000000000001
    name: Bronze Jaws
    type: openquestWeapon
    img: systems/sorceries/icons/openquest/fangs.svg
    system: { description: <p>They ring as they close.</p>, damage: 1d8, skill: unarmedCombat }
