_id: tbSignsOfABotch0
name: Signs of a Botch
img: systems/sorceries/icons/ancient/broken-skull.svg
formula: 1d6
replacement: true
displayRoll: true
results:
  - _id: tbSignsOfABoR000
    type: text
    name: Wrong Shadow
    description: >-
      <p>Yours points at the sun until tomorrow.</p>
    range:
      - 1
      - 1
    weight: 1
  - _id: tbSignsOfABoR001
    type: text
    name: Brass Mouth
    description: >-
      <p>You cough up a small, hot cog.</p>
    range:
      - 2
      - 2
    weight: 1
  - _id: tbSignsOfABoR002
    type: text
    name: Overheard
    description: >-
      <p>Something very far down turns over in its sleep.</p>
    range:
      - 3
      - 3
    weight: 1
  - _id: tbSignsOfABoR003
    type: text
    name: Stopped Clocks
    description: >-
      <p>Every one in the building, at a time that has not come yet.</p>
    range:
      - 4
      - 4
    weight: 1
  - _id: tbSignsOfABoR004
    type: text
    name: Old Tongue
    description: >-
      <p>For a minute you can speak only a language with no word for please.</p>
    range:
      - 5
      - 5
    weight: 1
  - _id: tbSignsOfABoR005
    type: text
    name: Frost Writing
    description: >-
      <p>The spell appears on the nearest window, with corrections.</p>
    range:
      - 6
      - 6
    weight: 1
