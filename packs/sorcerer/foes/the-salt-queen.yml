_id: TheSaltQueen0000
name: The Salt Queen
type: sorcererDemon
img: systems/sorceries/icons/sorcerer/crowned-skull.svg
system:
  stamina: 6
  will: 7
  lore: 4
  power: 7
  type: passing
  telltale: Brine runs from her sleeves
  desire: Final Rest
  need: To hear her name spoken at high tide
  looks: A tall shape in a wedding dress, crusted white.
  origin: undead
  wants: Someone to break the Token that keeps her walking. She can't ask.
  fights: Crabs first, then thirst. She leaves the jawbone unguarded.
  quits: At the turn of the tide, or gladly, when the Token breaks.
  notes: <p>She is Undead, for Sorcerer & Sword. When she is crossed, the wells turn salt, one village at a time.</p>
prototypeToken:
  name: The Salt Queen
  texture:
    src: systems/sorceries/icons/sorcerer/crowned-skull.svg
  actorLink: true
  disposition: -1
  bar1:
    attribute: null
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hascover00000000
    from: Compendium.sorceries.sorcerer-abilities.Item.cover00000000000
    name: "Cover: dead royalty"
  - _id: hasbig0000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.big0000000000000
  - _id: hascommand000000
    from: Compendium.sorceries.sorcerer-abilities.Item.command000000000
    name: "Command: crabs"
  - _id: hasspecialDamage
    from: Compendium.sorceries.sorcerer-abilities.Item.specialDamage000
    name: "Special Damage: thirst"
  - _id: hastJawbone00000
    from: Compendium.sorceries.sorcerer-gear.Item.tJawbone00000000
