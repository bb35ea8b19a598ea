_id: streetMaleficnce
name: Maleficence Descriptors
img: systems/sorceries/icons/street/fire-ray.svg
formula: 1d20
replacement: true
displayRoll: true
results:
  - _id: maleficence00001
    type: text
    name: A whip of live tram cable
    description: ""
    range: [1, 1]
    weight: 1
    flags: { sorceries: { save: body } }
  - _id: maleficence00002
    type: text
    name: Sideways rain full of broken glass
    description: ""
    range: [2, 2]
    weight: 1
    flags: { sorceries: { save: body } }
  - _id: maleficence00003
    type: text
    name: Pigeons, hundreds, on fire
    description: ""
    range: [3, 3]
    weight: 1
    flags: { sorceries: { save: body } }
  - _id: maleficence00004
    type: text
    name: Rusty rebar sprouting underfoot
    description: ""
    range: [4, 4]
    weight: 1
    flags: { sorceries: { save: body } }
  - _id: maleficence00005
    type: text
    name: Boiling chip fat from nowhere
    description: ""
    range: [5, 5]
    weight: 1
    flags: { sorceries: { save: body } }
  - _id: maleficence00006
    type: text
    name: One second of a passing express train
    description: ""
    range: [6, 6]
    weight: 1
    flags: { sorceries: { save: body } }
  - _id: maleficence00007
    type: text
    name: Molten pink neon, spat
    description: ""
    range: [7, 7]
    weight: 1
    flags: { sorceries: { save: body } }
  - _id: maleficence00008
    type: text
    name: Graffiti that hurts to read
    description: ""
    range: [8, 8]
    weight: 1
    flags: { sorceries: { save: intellect } }
  - _id: maleficence00009
    type: text
    name: Every phone number at once
    description: ""
    range: [9, 9]
    weight: 1
    flags: { sorceries: { save: intellect } }
  - _id: maleficence00010
    type: text
    name: Corners folding the wrong way
    description: ""
    range: [10, 10]
    weight: 1
    flags: { sorceries: { save: intellect } }
  - _id: maleficence00011
    type: text
    name: Small print crawling under the skin
    description: ""
    range: [11, 11]
    weight: 1
    flags: { sorceries: { save: intellect } }
  - _id: maleficence00012
    type: text
    name: A migraine with its own strobe light
    description: ""
    range: [12, 12]
    weight: 1
    flags: { sorceries: { save: intellect } }
  - _id: maleficence00013
    type: text
    name: Long division, performed on the victim
    description: ""
    range: [13, 13]
    weight: 1
    flags: { sorceries: { save: intellect } }
  - _id: maleficence00014
    type: text
    name: Their mother's voice, disappointed
    description: ""
    range: [14, 14]
    weight: 1
    flags: { sorceries: { save: psyche } }
  - _id: maleficence00015
    type: text
    name: The feeling of a missed stair, prolonged
    description: ""
    range: [15, 15]
    weight: 1
    flags: { sorceries: { save: psyche } }
  - _id: maleficence00016
    type: text
    name: Their own shadow, throttling them
    description: ""
    range: [16, 16]
    weight: 1
    flags: { sorceries: { save: psyche } }
  - _id: maleficence00017
    type: text
    name: Four in the morning, concentrated
    description: ""
    range: [17, 17]
    weight: 1
    flags: { sorceries: { save: psyche } }
  - _id: maleficence00018
    type: text
    name: Cold hands from every pocket
    description: ""
    range: [18, 18]
    weight: 1
    flags: { sorceries: { save: psyche } }
  - _id: maleficence00019
    type: text
    name: A glimpse of their ill-attended funeral
    description: ""
    range: [19, 19]
    weight: 1
    flags: { sorceries: { save: psyche } }
  - _id: maleficence00020
    type: text
    name: Homesickness for somewhere outside Tower
    description: ""
    range: [20, 20]
    weight: 1
    flags: { sorceries: { save: psyche } }
