_id: desire0000000000
name: Desires
img: systems/sorceries/icons/sorcerer/rolling-dices.svg
formula: 1d8
replacement: true
displayRoll: true
results:
  - _id: row0000000000001
    type: text
    name: Mayhem
    description: ""
    range:
      - 1
      - 1
    weight: 1
  - _id: row0000000000002
    type: text
    name: Mischief
    description: ""
    range:
      - 2
      - 2
    weight: 1
  - _id: row0000000000003
    type: text
    name: Corruption
    description: ""
    range:
      - 3
      - 3
    weight: 1
  - _id: row0000000000004
    type: text
    name: Power
    description: ""
    range:
      - 4
      - 4
    weight: 1
  - _id: row0000000000005
    type: text
    name: Pleasure
    description: ""
    range:
      - 5
      - 5
    weight: 1
  - _id: row0000000000006
    type: text
    name: Artistry
    description: ""
    range:
      - 6
      - 6
    weight: 1
  - _id: row0000000000007
    type: text
    name: Knowledge
    description: ""
    range:
      - 7
      - 7
    weight: 1
  - _id: row0000000000008
    type: text
    name: Competition
    description: ""
    range:
      - 8
      - 8
    weight: 1
