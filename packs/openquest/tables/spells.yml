_id: spells0000000000
name: Starting Spells
img: systems/sorceries/icons/openquest/scroll-unfurled.svg
formula: 1d20
replacement: true
displayRoll: true
results:
  - _id: spells0000000001
    type: text
    name: Affliction
    description: ""
    range: [1, 1]
    weight: 1
  - _id: spells0000000002
    type: text
    name: Animate
    description: ""
    range: [2, 2]
    weight: 1
  - _id: spells0000000003
    type: text
    name: Blast
    description: ""
    range: [3, 3]
    weight: 1
  - _id: spells0000000004
    type: text
    name: Compel
    description: ""
    range: [4, 4]
    weight: 1
  - _id: spells0000000005
    type: text
    name: Divine
    description: ""
    range: [5, 5]
    weight: 1
  - _id: spells0000000006
    type: text
    name: Direct
    description: ""
    range: [6, 6]
    weight: 1
  - _id: spells0000000007
    type: text
    name: Focus
    description: ""
    range: [7, 7]
    weight: 1
  - _id: spells0000000008
    type: text
    name: Fool
    description: ""
    range: [8, 8]
    weight: 1
  - _id: spells0000000009
    type: text
    name: Heal
    description: ""
    range: [9, 9]
    weight: 1
  - _id: spells0000000010
    type: text
    name: Question
    description: ""
    range: [10, 10]
    weight: 1
  - _id: spells0000000011
    type: text
    name: Pain
    description: ""
    range: [11, 11]
    weight: 1
  - _id: spells0000000012
    type: text
    name: Prestidigitate
    description: ""
    range: [12, 12]
    weight: 1
  - _id: spells0000000013
    type: text
    name: Protect
    description: ""
    range: [13, 13]
    weight: 1
  - _id: spells0000000014
    type: text
    name: Project
    description: ""
    range: [14, 14]
    weight: 1
  - _id: spells0000000015
    type: text
    name: Scry
    description: ""
    range: [15, 15]
    weight: 1
  - _id: spells0000000016
    type: text
    name: Sense
    description: ""
    range: [16, 16]
    weight: 1
  - _id: spells0000000017
    type: text
    name: Shape Element
    description: ""
    range: [17, 17]
    weight: 1
  - _id: spells0000000018
    type: text
    name: Sleep
    description: ""
    range: [18, 18]
    weight: 1
  - _id: spells0000000019
    type: text
    name: Live
    description: ""
    range: [19, 19]
    weight: 1
  - _id: spells0000000020
    type: text
    name: Ward
    description: ""
    range: [20, 20]
    weight: 1
