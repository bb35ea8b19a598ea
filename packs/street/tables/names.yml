_id: streetNames00000
name: Mage Names
img: systems/sorceries/icons/street/id-card.svg
formula: 1d20
replacement: true
displayRoll: true
results:
  - _id: name000000000001
    type: text
    name: Ines Gantry
    description: ""
    range: [1, 1]
    weight: 1
  - _id: name000000000002
    type: text
    name: Kofi Lamprey
    description: ""
    range: [2, 2]
    weight: 1
  - _id: name000000000003
    type: text
    name: Marguerite Oyelaran
    description: ""
    range: [3, 3]
    weight: 1
  - _id: name000000000004
    type: text
    name: Dov Sallow
    description: ""
    range: [4, 4]
    weight: 1
  - _id: name000000000005
    type: text
    name: Yun-seo Brack
    description: ""
    range: [5, 5]
    weight: 1
  - _id: name000000000006
    type: text
    name: Teodor Finch-Adeyemi
    description: ""
    range: [6, 6]
    weight: 1
  - _id: name000000000007
    type: text
    name: Bettany Sump
    description: ""
    range: [7, 7]
    weight: 1
  - _id: name000000000008
    type: text
    name: Rafiq Candlemas
    description: ""
    range: [8, 8]
    weight: 1
  - _id: name000000000009
    type: text
    name: Oona Vasquez
    description: ""
    range: [9, 9]
    weight: 1
  - _id: name000000000010
    type: text
    name: Lazlo Tench
    description: ""
    range: [10, 10]
    weight: 1
  - _id: name000000000011
    type: text
    name: Precious Okoro
    description: ""
    range: [11, 11]
    weight: 1
  - _id: name000000000012
    type: text
    name: Wen Halfpenny
    description: ""
    range: [12, 12]
    weight: 1
  - _id: name000000000013
    type: text
    name: Anselm Dray
    description: ""
    range: [13, 13]
    weight: 1
  - _id: name000000000014
    type: text
    name: Zuleika Marsh
    description: ""
    range: [14, 14]
    weight: 1
  - _id: name000000000015
    type: text
    name: Ignatius Bao
    description: ""
    range: [15, 15]
    weight: 1
  - _id: name000000000016
    type: text
    name: Roz Kettering
    description: ""
    range: [16, 16]
    weight: 1
  - _id: name000000000017
    type: text
    name: Sunil Mordaunt
    description: ""
    range: [17, 17]
    weight: 1
  - _id: name000000000018
    type: text
    name: Hester Quill-Nakamura
    description: ""
    range: [18, 18]
    weight: 1
  - _id: name000000000019
    type: text
    name: Emeka Flue
    description: ""
    range: [19, 19]
    weight: 1
  - _id: name000000000020
    type: text
    name: Tuesday Novak
    description: ""
    range: [20, 20]
    weight: 1
