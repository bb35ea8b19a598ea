_id: sorcDeniseSugden
name: Denise Sugden
type: sorcererNpc
img: systems/sorceries/icons/sorcerer/tear-tracks.svg
system:
  stamina: 3
  will: 6
  lore: 2
  humanity: 4
  cover: 6
  staminaIs: Walks the dog he wanted
  willIs: Was out of the room, will never be again
  loreIs: Asked every other widow
  coverIs: Retired headmistress
  hardened: true
  looks: A quilted jacket, a ring binder, and a voice that makes you sit up.
  wants: To know what her husband said while she was at the coffee machine, and to burn whatever was made of it.
  fights: She has the exits chained and the neighbours warned before you know that she has come. She counts to three,
    aloud, and means it.
  quits: If one living person is still inside, or if she hears his voice.
  notes: <p>She would make a formidable sorcerer, and will be one within the month unless someone sits with her.</p>
prototypeToken:
  name: Denise Sugden
  texture:
    src: systems/sorceries/icons/sorcerer/tear-tracks.svg
  actorLink: true
  disposition: 0
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hasconfuse000000
    from: Compendium.sorceries.sorcerer-abilities.Item.confuse000000000
    name: "Confuse: your full name"
    system:
      description: <p>She uses all of it, and you are nine years old.</p>
      dice: 5
  - _id: hasgPetrol000000
    from: Compendium.sorceries.sorcerer-gear.Item.gPetrol000000000
  - _id: hasgCamera000000
    from: Compendium.sorceries.sorcerer-gear.Item.gCamera000000000
