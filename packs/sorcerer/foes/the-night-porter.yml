_id: TheNightPorter00
name: The Night Porter
type: sorcererDemon
img: systems/sorceries/icons/sorcerer/angel-outfit.svg
system:
  stamina: 4
  will: 5
  lore: 4
  power: 5
  type: passing
  telltale: Lifts arrive before he presses the button
  desire: Mercy
  need: To see one promise kept
  looks: An old man with a trolley, in no hurry.
  origin: angel
  wants: Nobody to die alone.
  fights: He tells the truth about them, gently, to someone they love.
  quits: When a bell rings on another ward. Somebody there needs him more.
  notes: <p>He is an angel, for The Sorcerer's Soul, and will lend his Grace to anyone who asks sincerely.</p>
prototypeToken:
  name: The Night Porter
  texture:
    src: systems/sorceries/icons/sorcerer/angel-outfit.svg
  actorLink: true
  disposition: -1
  bar1:
    attribute: null
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hasangelVigil000
    from: Compendium.sorceries.sorcerer-abilities.Item.angelVigil000000
    system:
      conferred: true
  - _id: hasangelWitness0
    from: Compendium.sorceries.sorcerer-abilities.Item.angelWitness0000
  - _id: hasangelAwe00000
    from: Compendium.sorceries.sorcerer-abilities.Item.angelAwe00000000
  - _id: hascover00000000
    from: Compendium.sorceries.sorcerer-abilities.Item.cover00000000000
    name: "Cover: hospital porter"
