_id: sorcMakeHimSorry
name: Make Him Sorry
type: sorcererDemon
img: systems/sorceries/icons/sorcerer/surprised-skull.svg
system:
  stamina: 8
  will: 9
  lore: 6
  power: 9
  type: possessor
  telltale: Every host's left wrist swells where hers was broken
  desire: Mayhem
  need: An apology, from someone on their knees
  looks: At present, a bus driver on her day off, walking very steadily.
  trueName: I Walked Into a Door
  named: 3
  wants: The man who did it. He died first, so it makes do with men who remind it of him, and it is seldom wrong about
    them.
  fights: It gives back each injury in the order that she got them, and Hops to a bystander when the host's hands break.
  quits: When a child sees it. She never let the children see.
  notes: <p>Every sorcerer who has set out to Banish it has first asked who was next on its list, and then waited a
    day.</p>
prototypeToken:
  name: Make Him Sorry
  texture:
    src: systems/sorceries/icons/sorcerer/surprised-skull.svg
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
    name: "Taint: he had it coming"
    system:
      description: <p>You find that you would like to watch.</p>
  - _id: hashop0000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.hop0000000000000
  - _id: hasspecialDamage
    from: Compendium.sorceries.sorcerer-abilities.Item.specialDamage000
    name: "Special Damage: nineteen years"
    system:
      description: <p>A lip, a rib, the wrist, the rib again.</p>
  - _id: hasbig0000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.big0000000000000
  - _id: hasmark000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.mark000000000000
    name: "Mark: a bruise"
    system:
      description: <p>It comes up under the eye, where it will have to be explained.</p>
  - _id: hasperception000
    from: Compendium.sorceries.sorcerer-abilities.Item.perception000000
    name: "Perception: who flinches"
    system:
      description: <p>It sees who is afraid of whom.</p>
