_id: TempleSerpent000
name: Temple Serpent
type: sorcererNpc
img: systems/sorceries/icons/sorcerer/snake.svg
system:
  stamina: 8
  will: 3
  lore: 0
  humanity: 0
  cover: 8
  coverIs: Ambush hunter
  animal: true
  hardened: true
  looks: You took it for the pillar.
  wants: Warmth, quiet, and sorcerers, whose Telltales it can taste.
  fights: It waits above the door. Coils first, and then the venom.
  quits: When it has one meal to drag away, or the braziers go cold.
  notes: <p>An animal, for Sorcerer & Sword. Will against Will can outwit it.</p>
prototypeToken:
  name: Temple Serpent
  texture:
    src: systems/sorceries/icons/sorcerer/snake.svg
  actorLink: false
  disposition: -1
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hasperception000
    from: Compendium.sorceries.sorcerer-abilities.Item.perception000000
    name: "Perception: Telltales"
    system:
      dice: 6
  - _id: hashold000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.hold000000000000
    name: "Hold: coils"
    system:
      dice: 8
  - _id: hasaVenom0000000
    from: Compendium.sorceries.sorcerer-gear.Item.aVenom0000000000
