_id: MisterSunday0000
name: Mister Sunday
type: sorcererDemon
img: systems/sorceries/icons/sorcerer/domino-mask.svg
system:
  stamina: 5
  will: 6
  lore: 5
  power: 6
  type: possessor
  telltale: Every host hums the same hymn
  desire: Corruption
  need: To be forgiven by someone it has wronged
  looks: At present, a kindly old man in a hospice dressing gown.
  drained: 1
  trueName: Abel-Who-Stayed
  named: 2
  wants: A master. It will be charming about that until the end.
  fights: It Hops into whoever the sorcerer would least like to hit.
  quits: At once, if anyone offers to Bind it, or sincerely forgives it.
  notes: <p>It has been unbound for nine days, and is losing Power.</p>
prototypeToken:
  name: Mister Sunday
  texture:
    src: systems/sorceries/icons/sorcerer/domino-mask.svg
  actorLink: true
  disposition: -1
  bar1:
    attribute: null
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hastaint00000000
    from: Compendium.sorceries.sorcerer-abilities.Item.taint00000000000
  - _id: hashop0000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.hop0000000000000
  - _id: hashold000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.hold000000000000
  - _id: hasprotection000
    from: Compendium.sorceries.sorcerer-abilities.Item.protection000000
    name: Protection from psychic attack
    system: { against: psychic }
  - _id: haspsychicForce0
    from: Compendium.sorceries.sorcerer-abilities.Item.psychicForce0000
