_id: tbBoonsOfDouble6
name: Boons of Double 6s
img: systems/sorceries/icons/awakening/sun.svg
formula: 1d6
replacement: true
displayRoll: true
results:
  - _id: tbBoonsOfDouRow1
    type: text
    name: A slip of the tongue
    description: <p>Someone lets out a thing that you hadn't known to ask.</p>
    range:
      - 1
      - 1
    weight: 1
  - _id: tbBoonsOfDouRow2
    type: text
    name: An admirer
    description: <p>A bystander takes your side, now and later.</p>
    range:
      - 2
      - 2
    weight: 1
  - _id: tbBoonsOfDouRow3
    type: text
    name: The other thing
    description: <p>You come across something from your list of priorities.</p>
    range:
      - 3
      - 3
    weight: 1
  - _id: tbBoonsOfDouRow4
    type: text
    name: A way out
    description: <p>You notice an exit that nobody else here knows.</p>
    range:
      - 4
      - 4
    weight: 1
  - _id: tbBoonsOfDouRow5
    type: text
    name: A good story
    description: <p>It is retold by nightfall. Take an Advantage on your next Legend roll.</p>
    range:
      - 5
      - 5
    weight: 1
  - _id: tbBoonsOfDouRow6
    type: text
    name: Benefit of the doubt
    description: <p>Whoever suspected you finds a likelier culprit.</p>
    range:
      - 6
      - 6
    weight: 1
