_id: demonTelltale000
name: Demons' Telltales
img: systems/sorceries/icons/sorcerer/rolling-dices.svg
formula: 1d8
replacement: true
displayRoll: true
results:
  - _id: row0000000000001
    type: text
    name: Always slightly wet
    description: ""
    range:
      - 1
      - 1
    weight: 1
  - _id: row0000000000002
    type: text
    name: Casts two shadows
    description: ""
    range:
      - 2
      - 2
    weight: 1
  - _id: row0000000000003
    type: text
    name: Milk turns near it
    description: ""
    range:
      - 3
      - 3
    weight: 1
  - _id: row0000000000004
    type: text
    name: Hums one bar of a lullaby
    description: ""
    range:
      - 4
      - 4
    weight: 1
  - _id: row0000000000005
    type: text
    name: Warm as a fever
    description: ""
    range:
      - 5
      - 5
    weight: 1
  - _id: row0000000000006
    type: text
    name: Leaves salt where it rests
    description: ""
    range:
      - 6
      - 6
    weight: 1
  - _id: row0000000000007
    type: text
    name: Its reflection faces away
    description: ""
    range:
      - 7
      - 7
    weight: 1
  - _id: row0000000000008
    type: text
    name: Flies keep a yard off
    description: ""
    range:
      - 8
      - 8
    weight: 1
