_id: demonName0000000
name: Demons' Names
img: systems/sorceries/icons/sorcerer/rolling-dices.svg
formula: 1d12
replacement: true
displayRoll: true
results:
  - _id: row0000000000001
    type: text
    name: Mister Sunday
    description: ""
    range:
      - 1
      - 1
    weight: 1
  - _id: row0000000000002
    type: text
    name: Little Thirst
    description: ""
    range:
      - 2
      - 2
    weight: 1
  - _id: row0000000000003
    type: text
    name: The Sitting Tenant
    description: ""
    range:
      - 3
      - 3
    weight: 1
  - _id: row0000000000004
    type: text
    name: Lights Out
    description: ""
    range:
      - 4
      - 4
    weight: 1
  - _id: row0000000000005
    type: text
    name: Old Patience
    description: ""
    range:
      - 5
      - 5
    weight: 1
  - _id: row0000000000006
    type: text
    name: Nine Teeth
    description: ""
    range:
      - 6
      - 6
    weight: 1
  - _id: row0000000000007
    type: text
    name: Nanna Dear
    description: ""
    range:
      - 7
      - 7
    weight: 1
  - _id: row0000000000008
    type: text
    name: Gallowglass
    description: ""
    range:
      - 8
      - 8
    weight: 1
  - _id: row0000000000009
    type: text
    name: The Understudy
    description: ""
    range:
      - 9
      - 9
    weight: 1
  - _id: row0000000000010
    type: text
    name: Moth
    description: ""
    range:
      - 10
      - 10
    weight: 1
  - _id: row0000000000011
    type: text
    name: Sweet Reason
    description: ""
    range:
      - 11
      - 11
    weight: 1
  - _id: row0000000000012
    type: text
    name: Tuppence
    description: ""
    range:
      - 12
      - 12
    weight: 1
