_id: catastDemand0000
name: "Catastrophes: Final Demand"
img: systems/sorceries/icons/street/stamper.svg
formula: 1d6
replacement: true
displayRoll: true
results:
  - _id: catDemand0000001
    type: text
    name: Goods Seized
    description: >-
      <p>We have taken the liberty. The most useful thing you are carrying vanishes, leaving a pawn ticket. It is now
      in the window of a shop run by someone who hates you, priced accordingly.</p>
    range: [1, 1]
    weight: 1
    flags:
      sorceries:
        carries:
          - name: Pawn ticket
            note: Their most useful thing is in an enemy's shop window.
            trigger: user
            unit: open
            img: systems/sorceries/icons/street/ticket.svg
  - _id: catDemand0000002
    type: text
    name: Insufficient Funds
    description: >-
      <p>Your account has been debited in blood. Take 1d4 damage as your pockets fill with your own warm small change.
      Until downtime you jingle at every step and leave a trail of red pennies.</p>
    range: [2, 2]
    weight: 1
    flags:
      sorceries:
        damage: 1d4
        carries:
          - name: Jingling
            note: Clinks at every step, and leaves a trail of red pennies.
            trigger: user
            unit: rest
            img: systems/sorceries/icons/street/coins-pile.svg
  - _id: catDemand0000003
    type: text
    name: Named Guarantor
    description: >-
      <p>You listed a friend. The nearest one loses 1 Mana, or takes 1d4 damage if they have none, and is handed a
      form showing that you volunteered them. It is unmistakably your signature.</p>
    range: [3, 3]
    weight: 1
    flags:
      sorceries:
        damage: 1d4
        mana: 1
        hits: others
  - _id: catDemand0000004
    type: text
    name: Full Disclosure
    description: >-
      <p>You have been selected for audit. A small grey man appears at your elbow and stays until downtime, correcting
      aloud every lie that you tell. He begins with the most recent. Blows pass through him and are noted.</p>
    range: [4, 4]
    weight: 1
    flags:
      sorceries:
        carries:
          - name: Under audit
            note: A small grey man corrects every lie aloud.
            trigger: user
            unit: rest
            img: systems/sorceries/icons/street/archive-research.svg
  - _id: catDemand0000005
    type: text
    name: Debt Sold On
    description: >-
      <p>Your account has a new owner: the nearest person who wishes you harm. They know it at once. One time only,
      they may give you an order of up to five words, and you spend a turn obeying.</p>
    range: [5, 5]
    weight: 1
    flags:
      sorceries:
        carries:
          - name: Debt sold on
            note: An enemy may give one order of five words, and a turn goes on obeying it.
            trigger: user
            unit: open
            img: systems/sorceries/icons/street/stamper.svg
  - _id: catDemand0000006
    type: text
    name: Name Withheld
    description: >-
      <p>We are retaining your name as security. Until downtime nobody recognises you, including the people you came
      with, who have just noticed a stranger standing very close to them. Your enemies assume that you are hired
      help.</p>
    range: [6, 6]
    weight: 1
    flags:
      sorceries:
        carries:
          - name: Name withheld
            note: Nobody knows them. Enemies take them for hired help.
            trigger: user
            unit: rest
            img: systems/sorceries/icons/street/invisible-face.svg
