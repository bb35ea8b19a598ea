_id: tbQuirksOfAWorki
name: Quirks of a Working
img: systems/sorceries/icons/ancient/pentacle.svg
formula: 1d10
replacement: true
displayRoll: true
results:
  - _id: tbQuirksOfAWR000
    type: text
    name: Signed
    description: >-
      <p>Your face turns up in it, in wood grain, damp and cloud.</p>
    range:
      - 1
      - 1
    weight: 1
  - _id: tbQuirksOfAWR001
    type: text
    name: Sabbath
    description: >-
      <p>It is at its most splendid on the day of the week that you finished it.</p>
    range:
      - 2
      - 2
    weight: 1
  - _id: tbQuirksOfAWR002
    type: text
    name: Tenants
    description: >-
      <p>Small harmless spirits move in, and call you landlord.</p>
    range:
      - 3
      - 3
    weight: 1
  - _id: tbQuirksOfAWR003
    type: text
    name: Green Light
    description: >-
      <p>Every flame near it burns green and gives no smoke.</p>
    range:
      - 4
      - 4
    weight: 1
  - _id: tbQuirksOfAWR004
    type: text
    name: Chime
    description: >-
      <p>You hear a far bell whenever someone speaks of it.</p>
    range:
      - 5
      - 5
    weight: 1
  - _id: tbQuirksOfAWR005
    type: text
    name: Pilgrims
    description: >-
      <p>Cats come from miles around to sit and look at it.</p>
    range:
      - 6
      - 6
    weight: 1
  - _id: tbQuirksOfAWR006
    type: text
    name: Backdated
    description: >-
      <p>Old photographs show that it was always so.</p>
    range:
      - 7
      - 7
    weight: 1
  - _id: tbQuirksOfAWR007
    type: text
    name: Souvenir
    description: >-
      <p>One reagent survives, turned to brass, and stays warm.</p>
    range:
      - 8
      - 8
    weight: 1
  - _id: tbQuirksOfAWR008
    type: text
    name: Accent
    description: >-
      <p>Children born near it know one word of the first language.</p>
    range:
      - 9
      - 9
    weight: 1
  - _id: tbQuirksOfAWR009
    type: text
    name: Echo
    description: >-
      <p>A tiny copy appears somewhere that you once lived.</p>
    range:
      - 10
      - 10
    weight: 1
