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
    flags:
      sorceries:
        carries:
          - name: Whereabouts known
            note: When this runs out, somebody who wants them arrives.
            trigger: user
            unit: minutes
            amount: "5"
            img: systems/sorceries/icons/street/old-microphone.svg
  - _id: catDeadAir000002
    type: text
    name: Power Surge
    description: >-
      <p>We're getting a little too much of you. Every sign and bulb nearby swells and bursts. Everyone here saves
      Body or takes 1d4 damage, and then it's pitch dark, except for you. You glow pink until downtime.</p>
    range: [2, 2]
    weight: 1
    flags:
      sorceries:
        damage: 1d4
        save: body
        hits: everyone
        carries:
          - name: Glowing pink
            note: The only light for some way around.
            trigger: user
            unit: rest
            img: systems/sorceries/icons/street/light-bulb.svg
  - _id: catDeadAir000003
    type: text
    name: A Word from Our Sponsor
    description: >-
      <p>Don't go away! You spend your next turn beaming and praising Auntie's Tinned Eel. Until downtime, whenever
      you try to whisper, threaten or plead, save Psyche or it comes out as the jingle.</p>
    range: [3, 3]
    weight: 1
    flags:
      sorceries:
        save: psyche
        carries:
          - name: Commercial break
            note: Beams, and praises Auntie's Tinned Eel.
            trigger: user
            unit: turns
            amount: "1"
            img: systems/sorceries/icons/street/tv.svg
            cannotAct: true
          - name: The jingle
            note: To whisper, threaten or plead, save Psyche or sing it.
            trigger: user
            unit: rest
            img: systems/sorceries/icons/street/canned-fish.svg
  - _id: catDeadAir000004
    type: text
    name: Poor Reception
    description: >-
      <p>You're breaking up, caller. For 1d4 rounds you are mostly static: whatever you hold or carry drops through
      you, and you can't pick anything up. You can still be hurt. You are also sinking, slowly, into the floor.</p>
    range: [4, 4]
    weight: 1
    flags:
      sorceries:
        carries:
          - name: Mostly static
            note: Can hold nothing, can still be hurt, and is sinking into the floor.
            trigger: user
            unit: rounds
            amount: 1d4
            img: systems/sorceries/icons/street/tv.svg
  - _id: catDeadAir000005
    type: text
    name: Crossed Lines
    description: >-
      <p>Who's that on line two? You and the nearest enemy, or failing that a stranger, hear each other's thoughts
      until downtime. Tell the GM what you are planning. Neither of you can hang up.</p>
    range: [5, 5]
    weight: 1
    flags:
      sorceries:
        carries:
          - name: Crossed lines
            note: Hears the other's every thought, and can't hang up.
            trigger: user
            unit: rest
            img: systems/sorceries/icons/street/phone.svg
          - name: Crossed lines
            note: Hears the other's every thought, and can't hang up.
            trigger: targets
            unit: rest
            img: systems/sorceries/icons/street/phone.svg
  - _id: catDeadAir000006
    type: text
    name: Your Replacement
    description: >-
      <p>We're trying a fresh voice in your slot. A better-looking you steps out of the nearest screen or puddle,
      winks and runs. It has 1 HP, no magic and all your contacts, and is off to make promises.</p>
    range: [6, 6]
    weight: 1
    flags:
      sorceries:
        carries:
          - name: Replaced
            note: A better-looking double with 1 HP is out there, making promises.
            trigger: user
            unit: open
            img: systems/sorceries/icons/street/two-shadows.svg
