_id: oqDimmock0000000
name: Dimmock
type: openquestNpc
img: systems/sorceries/icons/openquest/bow-tie-ribbon.svg
system:
  characteristics: { str: 12, con: 11, dex: 14, siz: 11, int: 15, pow: 11, cha: 12 }
  hp: { value: 11 }
  mp: { value: 11, bonus: 0 }
  skills:
    closeCombat: 14
    dodge: 21
    persistence: 44
    resilience: 13
    deception: 46
    performance: 58
    perception: 29
  concept: Gentleman's gentleman
  looks: A narrow, spotless man who smells of lavender and, under that, of more lavender.
  mood: Exhausted, and perfectly correct
  initiative: closeCombat
  purse: 8
  wants: Wages for the forty servants of a master who has been dead for three years.
  fights: Only to keep hands off Sir Baldry. He rams with the bath chair, and says “Pardon me” in two voices.
  quits: >-
    When someone says kindly that they know. He sits down for the first time since the funeral that he didn't hold.
  notes: <p><strong>Talent:</strong> He has no magic. He throws his voice, and the Glove does the rest.</p>
prototypeToken:
  name: Dimmock
  texture: { src: systems/sorceries/icons/openquest/bow-tie-ribbon.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - _id: item000000000001
    name: Bath Chair
    type: openquestWeapon
    img: systems/sorceries/icons/openquest/cartwheel.svg
    system: { description: "<p>Wicker and iron, with a baronet in it.</p>", damage: "1d6", skill: closeCombat }
  - { _id: item000000000002, from: Compendium.sorceries.openquest-talismans.Item.oqSecondGlove000 }
