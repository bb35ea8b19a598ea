_id: kicker0000000000
name: Kickers
img: systems/sorceries/icons/sorcerer/rolling-dices.svg
formula: 1d8
replacement: true
displayRoll: true
results:
  - _id: row0000000000001
    type: text
    name: Your daughter has started leaving food out for something under her bed, and it isn't your demon.
    description: ""
    range:
      - 1
      - 1
    weight: 1
  - _id: row0000000000002
    type: text
    name: The man you buried six years ago has just been made your boss.
    description: ""
    range:
      - 2
      - 2
    weight: 1
  - _id: row0000000000003
    type: text
    name: "A stranger pays off all your debts, and sends a receipt with a date on it: Friday."
    description: ""
    range:
      - 3
      - 3
    weight: 1
  - _id: row0000000000004
    type: text
    name: Your teacher calls from a locked ward to say that she taught you one thing wrong on purpose.
    description: ""
    range:
      - 4
      - 4
    weight: 1
  - _id: row0000000000005
    type: text
    name: The police show you a photograph of a crime scene. The circle on the floor is in your handwriting.
    description: ""
    range:
      - 5
      - 5
    weight: 1
  - _id: row0000000000006
    type: text
    name: Your spouse has found out, and wants one too.
    description: ""
    range:
      - 6
      - 6
    weight: 1
  - _id: row0000000000007
    type: text
    name: Your demon asks, politely, for a night off. The next morning your brother is missing.
    description: ""
    range:
      - 7
      - 7
    weight: 1
  - _id: row0000000000008
    type: text
    name: You wake in a stranger's flat with a wedding ring on, and the stranger makes you coffee just as you like it.
    description: ""
    range:
      - 8
      - 8
    weight: 1
