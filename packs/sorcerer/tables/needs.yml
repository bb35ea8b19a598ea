_id: need000000000000
name: Needs
img: systems/sorceries/icons/sorcerer/rolling-dices.svg
formula: 1d8
replacement: true
displayRoll: true
results:
  - _id: row0000000000001
    type: text
    name: To hear a secret that you swore to keep
    description: ""
    range:
      - 1
      - 1
    weight: 1
  - _id: row0000000000002
    type: text
    name: A spoonful of your blood, still warm
    description: ""
    range:
      - 2
      - 2
    weight: 1
  - _id: row0000000000003
    type: text
    name: To watch someone sleep
    description: ""
    range:
      - 3
      - 3
    weight: 1
  - _id: row0000000000004
    type: text
    name: To be thanked in front of witnesses
    description: ""
    range:
      - 4
      - 4
    weight: 1
  - _id: row0000000000005
    type: text
    name: Something stolen from a child
    description: ""
    range:
      - 5
      - 5
    weight: 1
  - _id: row0000000000006
    type: text
    name: An hour in a room where someone died
    description: ""
    range:
      - 6
      - 6
    weight: 1
  - _id: row0000000000007
    type: text
    name: To burn a photograph with no copy
    description: ""
    range:
      - 7
      - 7
    weight: 1
  - _id: row0000000000008
    type: text
    name: To win an argument with you
    description: ""
    range:
      - 8
      - 8
    weight: 1
