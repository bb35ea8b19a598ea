_id: catastDeadAir000
name: "Catastrophes: Dead Air"
img: systems/sorceries/icons/street/tv.svg
formula: 1d6
replacement: true
displayRoll: true
results:
  - _id: catDeadAir000001
    type: text
    name: Hot Mic
    description: >-
      <p>Oh, sweetheart, that was switched on. Every speaker in the district plays the last unkind thing you said
      about a friend, then gives your exact whereabouts. Say what it was. Somebody who wants you arrives in five
      minutes.</p>
    range: [1, 1]
    weight: 1
  - _id: catDeadAir000002
    type: text
    name: Power Surge
    description: >-
      <p>We're getting a little too much of you. Every sign and bulb nearby swells and bursts. Everyone here saves
      Body or takes 1d4 damage, and then it's pitch dark, except for you. You glow pink until downtime.</p>
    range: [2, 2]
    weight: 1
  - _id: catDeadAir000003
    type: text
    name: A Word from Our Sponsor
    description: >-
      <p>Don't go away! You spend your next turn beaming and praising Auntie's Tinned Eel. Until downtime, whenever
      you try to whisper, threaten or plead, save Psyche or it comes out as the jingle.</p>
    range: [3, 3]
    weight: 1
  - _id: catDeadAir000004
    type: text
    name: Poor Reception
    description: >-
      <p>You're breaking up, caller. For 1d4 rounds you are mostly static: whatever you hold or carry drops through
      you, and you can't pick anything up. You can still be hurt. You are also sinking, slowly, into the floor.</p>
    range: [4, 4]
    weight: 1
  - _id: catDeadAir000005
    type: text
    name: Crossed Lines
    description: >-
      <p>Who's that on line two? You and the nearest enemy, or failing that a stranger, hear each other's thoughts
      until downtime. Tell the GM what you are planning. Neither of you can hang up.</p>
    range: [5, 5]
    weight: 1
  - _id: catDeadAir000006
    type: text
    name: Your Replacement
    description: >-
      <p>We're trying a fresh voice in your slot. A better-looking you steps out of the nearest screen or puddle,
      winks and runs. It has 1 HP, no magic and all your contacts, and is off to make promises.</p>
    range: [6, 6]
    weight: 1
