_id: anBeViaduct00000
name: The Viaduct
type: ancientNpc
img: systems/sorceries/icons/ancient/giant.svg
system:
  nature: magical
  essence: 5
  armour: 4
  willpower: { value: 9, max: 9 }
  health: { value: 16, max: 16 }
  attributes:
    {
      strength: 8,
      dexterity: 1,
      stamina: 6,
      charisma: 1,
      manipulation: 1,
      appearance: 2,
      perception: 2,
      intelligence: 2,
      wits: 1,
    }
  abilities:
    brawl: { rating: 3 }
    athletics: { rating: 1 }
    intimidation: { rating: 5 }
  looks: >-
    Nineteen brick arches, getting to their feet. There is a tyre shop in its armpit.
  wants: >-
    To carry one more train. The line closed in 1966, and it has begun to walk toward the sound of the main line,
    through whatever lies between.
  fights: >-
    One foot a turn, and anyone can see where the next will fall. It is cover, a road and a cliff as much as an enemy.
  quits: >-
    When anything that could be called a train runs the whole length of its back. It lies down, wherever it then is.
prototypeToken:
  name: The Viaduct
  texture: { src: systems/sorceries/icons/ancient/giant.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: anBeViaductItem0
    name: A Pier Comes Down
    type: ancientWeapon
    img: systems/sorceries/icons/ancient/stone-crafting.svg
    system:
      description: <p>Two million bricks, all agreed.</p>
      ability: brawl
      damage: 3
      kind: bashing
      muscle: true
      innate: true
