_id: streetNicknames0
name: What They Call You Behind Your Back
img: systems/sorceries/icons/street/conversation.svg
formula: 1d20
replacement: true
displayRoll: true
results:
  - _id: nickname00000001
    type: text
    name: Second Choice
    description: ""
    range: [1, 1]
    weight: 1
  - _id: nickname00000002
    type: text
    name: The Leak
    description: ""
    range: [2, 2]
    weight: 1
  - _id: nickname00000003
    type: text
    name: Mother's Pride
    description: ""
    range: [3, 3]
    weight: 1
  - _id: nickname00000004
    type: text
    name: Half Price
    description: ""
    range: [4, 4]
    weight: 1
  - _id: nickname00000005
    type: text
    name: Wet Match
    description: ""
    range: [5, 5]
    weight: 1
  - _id: nickname00000006
    type: text
    name: Next of Kin
    description: ""
    range: [6, 6]
    weight: 1
  - _id: nickname00000007
    type: text
    name: Two Funerals
    description: ""
    range: [7, 7]
    weight: 1
  - _id: nickname00000008
    type: text
    name: The Lodger
    description: ""
    range: [8, 8]
    weight: 1
  - _id: nickname00000009
    type: text
    name: Nearly
    description: ""
    range: [9, 9]
    weight: 1
  - _id: nickname00000010
    type: text
    name: Short Fuse, Long Story
    description: ""
    range: [10, 10]
    weight: 1
  - _id: nickname00000011
    type: text
    name: Exhibit B
    description: ""
    range: [11, 11]
    weight: 1
  - _id: nickname00000012
    type: text
    name: Last Orders
    description: ""
    range: [12, 12]
    weight: 1
  - _id: nickname00000013
    type: text
    name: The Smell of Gas
    description: ""
    range: [13, 13]
    weight: 1
  - _id: nickname00000014
    type: text
    name: Friendly Fire
    description: ""
    range: [14, 14]
    weight: 1
  - _id: nickname00000015
    type: text
    name: Their Majesty
    description: ""
    range: [15, 15]
    weight: 1
  - _id: nickname00000016
    type: text
    name: Back in Five
    description: ""
    range: [16, 16]
    weight: 1
  - _id: nickname00000017
    type: text
    name: Loose Change
    description: ""
    range: [17, 17]
    weight: 1
  - _id: nickname00000018
    type: text
    name: The Apology
    description: ""
    range: [18, 18]
    weight: 1
  - _id: nickname00000019
    type: text
    name: Eyebrows (formerly)
    description: ""
    range: [19, 19]
    weight: 1
  - _id: nickname00000020
    type: text
    name: Low Bridge
    description: ""
    range: [20, 20]
    weight: 1
