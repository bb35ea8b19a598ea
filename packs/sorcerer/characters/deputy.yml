_id: Deputy0000000000
name: Deputy
type: sorcererDemon
img: systems/sorceries/icons/sorcerer/hound.svg
system:
  stamina: 4
  will: 5
  lore: 4
  power: 5
  type: passing
  master: Actor.DoloresVance0000
  binding: 1
  contacts:
    - Actor.DoloresVance0000
  telltale: Leaves no paw prints
  desire: Mayhem
  need: To run down something that is afraid
  looks: A very good Alsatian. Nobody remembers signing for him.
  wants: Every suspect to bolt.
  fights: He lets them get ten yards, for the pleasure of it.
  quits: When they lie still and confess.
  notes: <p>When crossed, he finds somebody guilty by himself, and brings her part of them.</p>
prototypeToken:
  name: Deputy
  texture:
    src: systems/sorceries/icons/sorcerer/hound.svg
  actorLink: true
  disposition: 1
  bar1:
    attribute: null
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hascover00000000
    from: Compendium.sorceries.sorcerer-abilities.Item.cover00000000000
    name: "Cover: police dog"
  - _id: hasspecialDamage
    from: Compendium.sorceries.sorcerer-abilities.Item.specialDamage000
    name: "Special Damage: jaws"
    system:
      damage: Special, non-lethal
  - _id: hasfast000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.fast000000000000
  - _id: hasperception000
    from: Compendium.sorceries.sorcerer-abilities.Item.perception000000
    name: "Perception: smell guilt"
    system:
      conferred: true
