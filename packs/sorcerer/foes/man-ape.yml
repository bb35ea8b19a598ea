_id: ManApe0000000000
name: Man-Ape
type: sorcererNpc
img: systems/sorceries/icons/sorcerer/gorilla.svg
system:
  stamina: 7
  will: 3
  lore: 0
  humanity: 1
  cover: 7
  coverIs: Climber and mimic
  animal: true
  hardened: true
  looks: It stands almost straight, and looks almost sorry.
  wants: The red cloak of the priest who raised it.
  fights: It does what it has seen its master do, with ten times the strength.
  quits: When it is scolded in its master's words, or given the cloak.
  notes: <p>An animal, for Sorcerer & Sword, but with one point of Humanity.</p>
prototypeToken:
  name: Man-Ape
  texture:
    src: systems/sorceries/icons/sorcerer/gorilla.svg
  actorLink: false
  disposition: -1
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items: []
