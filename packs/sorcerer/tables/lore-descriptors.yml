_id: loreIs0000000000
name: Lore Descriptors
img: systems/sorceries/icons/sorcerer/rolling-dices.svg
formula: 1d8
replacement: true
displayRoll: true
results:
  - _id: row0000000000001
    type: text
    name: Grandmother's pupil
    description: ""
    range:
      - 1
      - 1
    weight: 1
  - _id: row0000000000002
    type: text
    name: Stole the notebook
    description: ""
    range:
      - 2
      - 2
    weight: 1
  - _id: row0000000000003
    type: text
    name: Left the circle
    description: ""
    range:
      - 3
      - 3
    weight: 1
  - _id: row0000000000004
    type: text
    name: Died for four minutes
    description: ""
    range:
      - 4
      - 4
    weight: 1
  - _id: row0000000000005
    type: text
    name: Read the wrong footnote
    description: ""
    range:
      - 5
      - 5
    weight: 1
  - _id: row0000000000006
    type: text
    name: Hears it in static
    description: ""
    range:
      - 6
      - 6
    weight: 1
  - _id: row0000000000007
    type: text
    name: Inherited the house
    description: ""
    range:
      - 7
      - 7
    weight: 1
  - _id: row0000000000008
    type: text
    name: Taught by the demon
    description: ""
    range:
      - 8
      - 8
    weight: 1
