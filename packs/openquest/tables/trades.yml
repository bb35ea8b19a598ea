_id: trades0000000000
name: What the Neighbours Think
img: systems/sorceries/icons/openquest/hooded-figure.svg
formula: 1d12
replacement: true
displayRoll: true
results:
  - _id: trades0000000001
    type: text
    name: Mender of nets and marriages
    description: ""
    range: [1, 1]
    weight: 1
  - _id: trades0000000002
    type: text
    name: Disgraced wine taster
    description: ""
    range: [2, 2]
    weight: 1
  - _id: trades0000000003
    type: text
    name: Night porter at the plague house
    description: ""
    range: [3, 3]
    weight: 1
  - _id: trades0000000004
    type: text
    name: Seller of nearly new relics
    description: ""
    range: [4, 4]
    weight: 1
  - _id: trades0000000005
    type: text
    name: Eel catcher's heir
    description: ""
    range: [5, 5]
    weight: 1
  - _id: trades0000000006
    type: text
    name: Writer of other people's love letters
    description: ""
    range: [6, 6]
    weight: 1
  - _id: trades0000000007
    type: text
    name: Veteran of a war that nobody recalls
    description: ""
    range: [7, 7]
    weight: 1
  - _id: trades0000000008
    type: text
    name: Tutor to a stupid duke
    description: ""
    range: [8, 8]
    weight: 1
  - _id: trades0000000009
    type: text
    name: Professional mourner
    description: ""
    range: [9, 9]
    weight: 1
  - _id: trades0000000010
    type: text
    name: Inspector of drains
    description: ""
    range: [10, 10]
    weight: 1
  - _id: trades0000000011
    type: text
    name: Somebody's cousin from the coast
    description: ""
    range: [11, 11]
    weight: 1
  - _id: trades0000000012
    type: text
    name: Keeper of the tannery clock
    description: ""
    range: [12, 12]
    weight: 1
