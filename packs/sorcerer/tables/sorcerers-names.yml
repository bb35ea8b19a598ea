_id: name000000000000
name: Sorcerers' Names
img: systems/sorceries/icons/sorcerer/rolling-dices.svg
formula: 1d12
replacement: true
displayRoll: true
results:
  - _id: row0000000000001
    type: text
    name: Odile Marchetti
    description: ""
    range:
      - 1
      - 1
    weight: 1
  - _id: row0000000000002
    type: text
    name: Tobias Wren
    description: ""
    range:
      - 2
      - 2
    weight: 1
  - _id: row0000000000003
    type: text
    name: Imani Castellane
    description: ""
    range:
      - 3
      - 3
    weight: 1
  - _id: row0000000000004
    type: text
    name: Leopold Imrie
    description: ""
    range:
      - 4
      - 4
    weight: 1
  - _id: row0000000000005
    type: text
    name: Petra Voss
    description: ""
    range:
      - 5
      - 5
    weight: 1
  - _id: row0000000000006
    type: text
    name: Lucian Nwachukwu
    description: ""
    range:
      - 6
      - 6
    weight: 1
  - _id: row0000000000007
    type: text
    name: Hesper Sayle
    description: ""
    range:
      - 7
      - 7
    weight: 1
  - _id: row0000000000008
    type: text
    name: Hideo Brandt
    description: ""
    range:
      - 8
      - 8
    weight: 1
  - _id: row0000000000009
    type: text
    name: Noemi Etxeberria
    description: ""
    range:
      - 9
      - 9
    weight: 1
  - _id: row0000000000010
    type: text
    name: Callum Deverell
    description: ""
    range:
      - 10
      - 10
    weight: 1
  - _id: row0000000000011
    type: text
    name: Yasmin Thorne
    description: ""
    range:
      - 11
      - 11
    weight: 1
  - _id: row0000000000012
    type: text
    name: Ezra Kasprzak
    description: ""
    range:
      - 12
      - 12
    weight: 1
