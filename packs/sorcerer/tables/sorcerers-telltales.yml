_id: telltale00000000
name: Sorcerers' Telltales
img: systems/sorceries/icons/sorcerer/rolling-dices.svg
formula: 1d8
replacement: true
displayRoll: true
results:
  - _id: row0000000000001
    type: text
    name: Breath fogs in any weather
    description: ""
    range:
      - 1
      - 1
    weight: 1
  - _id: row0000000000002
    type: text
    name: A shadow half a second late
    description: ""
    range:
      - 2
      - 2
    weight: 1
  - _id: row0000000000003
    type: text
    name: Ink under the nails that never fades
    description: ""
    range:
      - 3
      - 3
    weight: 1
  - _id: row0000000000004
    type: text
    name: Clocks tick louder near you
    description: ""
    range:
      - 4
      - 4
    weight: 1
  - _id: row0000000000005
    type: text
    name: One grey eye, lately
    description: ""
    range:
      - 5
      - 5
    weight: 1
  - _id: row0000000000006
    type: text
    name: You smell of struck matches
    description: ""
    range:
      - 6
      - 6
    weight: 1
  - _id: row0000000000007
    type: text
    name: Never blinks first
    description: ""
    range:
      - 7
      - 7
    weight: 1
  - _id: row0000000000008
    type: text
    name: A ring of scar around one wrist
    description: ""
    range:
      - 8
      - 8
    weight: 1
