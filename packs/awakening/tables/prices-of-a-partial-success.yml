_id: tbPricesOfAParti
name: Prices of a Partial Success
img: systems/sorceries/icons/awakening/two-coins.svg
formula: 1d6
replacement: true
displayRoll: true
results:
  - _id: tbPricesOfAPRow1
    type: text
    name: A witness
    description: <p>Someone saw how you did it, and has not yet decided whom to tell.</p>
    range:
      - 1
      - 1
    weight: 1
  - _id: tbPricesOfAPRow2
    type: text
    name: A promise
    description: <p>You get help, and owe a favour that will be called in at the worst time.</p>
    range:
      - 2
      - 2
    weight: 1
  - _id: tbPricesOfAPRow3
    type: text
    name: Too slow
    description: <p>It is done, but something else that you meant to prevent has happened meanwhile.</p>
    range:
      - 3
      - 3
    weight: 1
  - _id: tbPricesOfAPRow4
    type: text
    name: Left behind
    description: <p>A Meaningful Item stays at the scene. You know just where.</p>
    range:
      - 4
      - 4
    weight: 1
  - _id: tbPricesOfAPRow5
    type: text
    name: It hurts
    description: <p>Lose 1 Nerve.</p>
    range:
      - 5
      - 5
    weight: 1
  - _id: tbPricesOfAPRow6
    type: text
    name: A cooler friend
    description: <p>A Meaningful NPC hears of it, and thinks a little less of you.</p>
    range:
      - 6
      - 6
    weight: 1
