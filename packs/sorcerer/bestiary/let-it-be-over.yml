_id: sorcLetItBeOver0
name: Let It Be Over
type: sorcererDemon
img: systems/sorceries/icons/sorcerer/hollow-cat.svg
system:
  stamina: 4
  will: 6
  lore: 4
  power: 6
  type: passing
  telltale: Its purr is the only sound in the room
  desire: Mayhem
  need: To lie on a chest until it stops moving
  looks: A heavy grey cat that everyone thinks belongs to the kitchen.
  trueName: Oh, Enough
  named: 1
  wants: To be let in. It can't tell those who mean it from those who have only had a bad day.
  fights: It waits until you sit down, and then it is on your lap, and then it weighs as much as a door.
  quits: When its victim names one thing that they are looking forward to, and it is true.
  notes: <p>So many have wished it that nobody knows whose it was. It has no master, and takes one whenever it starts
    to fade. They seldom last the winter.</p>
prototypeToken:
  name: Let It Be Over
  texture:
    src: systems/sorceries/icons/sorcerer/hollow-cat.svg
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
    name: "Cover: the hospice cat"
  - _id: hasspecialDamage
    from: Compendium.sorceries.sorcerer-abilities.Item.specialDamage000
    name: "Special Damage: weight"
    system:
      description: <p>Each breath out is easy. It is breathing in that seems such a fuss.</p>
  - _id: hasperception000
    from: Compendium.sorceries.sorcerer-abilities.Item.perception000000
    name: "Perception: who has had enough"
    system:
      description: <p>It looks at them, and then at you.</p>
      conferred: true
  - _id: hastravel0000000
    from: Compendium.sorceries.sorcerer-abilities.Item.travel0000000000
    name: "Travel: under doors"
    system:
      description: <p>Any door that someone has left unlocked on purpose.</p>
