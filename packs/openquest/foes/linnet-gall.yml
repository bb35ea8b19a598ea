_id: linnet0000000000
name: Linnet Gall
type: openquestNpc
img: systems/sorceries/icons/openquest/cultist.svg
system:
  characteristics: { str: 9, con: 10, dex: 13, siz: 9, int: 14, pow: 13, cha: 12 }
  hp: { value: 10 }
  mp: { value: 13, bonus: 0 }
  skills: { sorcery: 35, dodge: 20, resilience: 15, deception: 25 }
  purse: 85
  concept: Apprentice, and sick of it
  looks: Sixteen or so, in a dead scholar's gown, with a bandage over each ear.
  mood: Frightened, and ashamed
  initiative: sorcery
  wants: To stop. She rings the bell, and knows that two sleepers never woke.
  fights: A one-round Fool, for 4 MP, and then the stairs.
  quits: At one blow, or one kind word.
  notes: >-
    <p><strong>Will tell:</strong> That her master leaves his body from dusk to midnight.</p>
prototypeToken:
  name: Linnet Gall
  texture: { src: systems/sorceries/icons/openquest/cultist.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - _id: item000000000001
    from: Compendium.sorceries.openquest-spells.Item.fool000000000000
    name: Moth Light
    system: { look: Grey wings settle on your eyes and ears. }
  - _id: item000000000002
    from: Compendium.sorceries.openquest-spells.Item.sleep00000000000
    name: Hushaby
    system: { look: She hums what your mother used to. }
  - _id: item000000000003
    from: Compendium.sorceries.openquest-spells.Item.prestidigitate00
    name: Pocketing
    system: { look: Things fall upward into her cuffs. }
  - { _id: item000000000004, from: Compendium.sorceries.openquest-gear.Item.dagger0000000000 }
  - { _id: item000000000005, from: Compendium.sorceries.openquest-talismans.Item.bell000000000000 }
