_id: tbBanesOfSnakeEy
name: Banes of Snake Eyes
img: systems/sorceries/icons/awakening/snake.svg
formula: 1d6
replacement: true
displayRoll: true
results:
  - _id: tbBanesOfSnaRow1
    type: text
    name: Instant dislike
    description: <p>Someone who matters can't stand you, and couldn't say why.</p>
    range:
      - 1
      - 1
    weight: 1
  - _id: tbBanesOfSnaRow2
    type: text
    name: Half the truth
    description: <p>One thing that you learn here is wrong in a way that will cost you.</p>
    range:
      - 2
      - 2
    weight: 1
  - _id: tbBanesOfSnaRow3
    type: text
    name: A leak
    description: "<p>Your magic shows: frost, whispers, a shadow pointing the wrong way.</p>"
    range:
      - 3
      - 3
    weight: 1
  - _id: tbBanesOfSnaRow4
    type: text
    name: Mistaken for another
    description: <p>You are taken for someone with enemies.</p>
    range:
      - 4
      - 4
    weight: 1
  - _id: tbBanesOfSnaRow5
    type: text
    name: A turned ankle
    description: <p>Take a Disadvantage on Nerve rolls until you can rest it.</p>
    range:
      - 5
      - 5
    weight: 1
  - _id: tbBanesOfSnaRow6
    type: text
    name: Followed home
    description: <p>Trouble now knows where your people sleep.</p>
    range:
      - 6
      - 6
    weight: 1
