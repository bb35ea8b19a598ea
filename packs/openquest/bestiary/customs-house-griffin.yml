_id: oqGriffin0000000
name: Customs House Griffin
type: openquestNpc
img: systems/sorceries/icons/openquest/griffin-symbol.svg
system:
  characteristics: { str: 28, con: 22, dex: 22, siz: 28, int: 6, pow: 13, cha: 7 }
  hp: { value: 25 }
  mp: { value: 13, bonus: 0 }
  skills: { unarmedCombat: 20, dodge: 8, persistence: 57, resilience: 35, perception: 61 }
  concept: The last officer who can't be bribed
  looks: >-
    Soot-black and moulting, with a brass collar of office. It nests on the dome, in forty years of seized silk.
  mood: Officious
  initiative: unarmedCombat
  naturalArmour: 3
  wants: Anything that crosses the roofs or the river by night without a lead seal on it.
  fights: >-
    Screams once as a warning, and stoops a round later on whoever carries most. It is a match for a whole party, but
    can't follow down an alley or under a bridge.
  quits: >-
    As soon as the goods are dropped. Anyone who wears a customs seal is cargo that has paid, and perfectly safe.
prototypeToken:
  name: Customs House Griffin
  texture: { src: systems/sorceries/icons/openquest/griffin-symbol.svg }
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
    name: Beak and Talons
    type: openquestWeapon
    img: systems/sorceries/icons/openquest/fangs.svg
    system: { description: <p>They open crates.</p>, damage: "1d8", skill: unarmedCombat }
