_id: coverIs000000000
name: Covers
img: systems/sorceries/icons/sorcerer/rolling-dices.svg
formula: 1d10
replacement: true
displayRoll: true
results:
  - _id: row0000000000001
    type: text
    name: Night-shift nurse
    description: ""
    range:
      - 1
      - 1
    weight: 1
  - _id: row0000000000002
    type: text
    name: Divorce lawyer
    description: ""
    range:
      - 2
      - 2
    weight: 1
  - _id: row0000000000003
    type: text
    name: Piano tuner
    description: ""
    range:
      - 3
      - 3
    weight: 1
  - _id: row0000000000004
    type: text
    name: Homicide detective
    description: ""
    range:
      - 4
      - 4
    weight: 1
  - _id: row0000000000005
    type: text
    name: Funeral director
    description: ""
    range:
      - 5
      - 5
    weight: 1
  - _id: row0000000000006
    type: text
    name: Talk-radio host
    description: ""
    range:
      - 6
      - 6
    weight: 1
  - _id: row0000000000007
    type: text
    name: Locksmith
    description: ""
    range:
      - 7
      - 7
    weight: 1
  - _id: row0000000000008
    type: text
    name: Disgraced professor
    description: ""
    range:
      - 8
      - 8
    weight: 1
  - _id: row0000000000009
    type: text
    name: Estate agent
    description: ""
    range:
      - 9
      - 9
    weight: 1
  - _id: row0000000000010
    type: text
    name: Prison chaplain
    description: ""
    range:
      - 10
      - 10
    weight: 1
