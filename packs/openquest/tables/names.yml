_id: names00000000000
name: Names
img: systems/sorceries/icons/openquest/quill-ink.svg
formula: 1d20
replacement: true
displayRoll: true
results:
  - _id: names00000000001
    type: text
    name: Alys Thorncastle
    description: ""
    range: [1, 1]
    weight: 1
  - _id: names00000000002
    type: text
    name: Bram Oakum
    description: ""
    range: [2, 2]
    weight: 1
  - _id: names00000000003
    type: text
    name: Cressida Vole
    description: ""
    range: [3, 3]
    weight: 1
  - _id: names00000000004
    type: text
    name: Dunstan Pike
    description: ""
    range: [4, 4]
    weight: 1
  - _id: names00000000005
    type: text
    name: Edda Mardle
    description: ""
    range: [5, 5]
    weight: 1
  - _id: names00000000006
    type: text
    name: Fenn Osierby
    description: ""
    range: [6, 6]
    weight: 1
  - _id: names00000000007
    type: text
    name: Griselda Dace
    description: ""
    range: [7, 7]
    weight: 1
  - _id: names00000000008
    type: text
    name: Hob Lanyard
    description: ""
    range: [8, 8]
    weight: 1
  - _id: names00000000009
    type: text
    name: Isaude Coot
    description: ""
    range: [9, 9]
    weight: 1
  - _id: names00000000010
    type: text
    name: Jory Mudlark
    description: ""
    range: [10, 10]
    weight: 1
  - _id: names00000000011
    type: text
    name: Kesta Orrery
    description: ""
    range: [11, 11]
    weight: 1
  - _id: names00000000012
    type: text
    name: Lucan Pennywort
    description: ""
    range: [12, 12]
    weight: 1
  - _id: names00000000013
    type: text
    name: Maud Petticrew
    description: ""
    range: [13, 13]
    weight: 1
  - _id: names00000000014
    type: text
    name: Nizam Sandeel
    description: ""
    range: [14, 14]
    weight: 1
  - _id: names00000000015
    type: text
    name: Orla Gudgeon
    description: ""
    range: [15, 15]
    weight: 1
  - _id: names00000000016
    type: text
    name: Piers Almond
    description: ""
    range: [16, 16]
    weight: 1
  - _id: names00000000017
    type: text
    name: Rahel Stave
    description: ""
    range: [17, 17]
    weight: 1
  - _id: names00000000018
    type: text
    name: Simeon Wick
    description: ""
    range: [18, 18]
    weight: 1
  - _id: names00000000019
    type: text
    name: Tiphaine Ague
    description: ""
    range: [19, 19]
    weight: 1
  - _id: names00000000020
    type: text
    name: Yaqub Bellwether
    description: ""
    range: [20, 20]
    weight: 1
