_id: oqSiltGhoul00000
name: Silt Ghoul
type: openquestNpc
img: systems/sorceries/icons/openquest/shambling-zombie.svg
system:
  characteristics: { str: 14, con: 11, dex: 11, siz: 13, int: 11, pow: 11, cha: 4 }
  hp: { value: 12 }
  mp: { value: 11, bonus: 0 }
  skills: { unarmedCombat: 35, dodge: 19, persistence: 9, resilience: 18, deception: 38 }
  concept: A mudlark who found something to eat
  looks: A hump in the mud at low tide, wearing a great many wedding rings.
  mood: Wheedling
  initiative: unarmedCombat
  purse: 90
  wants: Meat that has been three days in the river. It is willing to put you in and wait.
  fights: >-
    Calls for help in a child's voice, from soft ground. It bites one rescuer numb, and leaves them to the tide.
  quits: >-
    When two stand against it on firm footing. For a carcass, it will say who has gone into the river this month, and
    who put them there.
prototypeToken:
  name: Silt Ghoul
  texture: { src: systems/sorceries/icons/openquest/shambling-zombie.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - _id: item000000000001
    name: Cold Bite
    type: openquestWeapon
    img: systems/sorceries/icons/openquest/fangs.svg
    system:
      description: <p>The chill spreads from the wound.</p>
      damage: "1d6"
      skill: unarmedCombat
      carries:
        - name: Numb
          img: systems/sorceries/icons/openquest/fangs.svg
          trigger: hit
          avoidedBy: resilience
          cannotAct: true
          unit: rounds
          amount: "1d4"
