_id: catastCaretaker0
name: "Catastrophes: The Caretaker's Log"
img: systems/sorceries/icons/street/broken-wall.svg
formula: 1d6
replacement: true
displayRoll: true
results:
  - _id: catCaretaker0001
    type: text
    name: Burst Main
    description: >-
      <p>Now look. Every pipe in earshot lets go. Black water is knee-deep at once, so crossing the room takes a full
      action, and in three rounds it reaches the sockets: 1d6 damage to anyone still paddling.</p>
    range: [1, 1]
    weight: 1
    flags:
      sorceries:
        damage: 1d6
        hits: others
        carries:
          - name: Water rising
            note: Crossing the room is a full action. When this ends, it reaches the sockets.
            trigger: user
            unit: rounds
            amount: "3"
            img: systems/sorceries/icons/street/flood.svg
  - _id: catCaretaker0002
    type: text
    name: Load-Bearing
    description: >-
      <p>That was holding something up, and now you are. Your hands are over your head and the nearest ceiling or
      walkway is on them. Move before someone props it and it drops: 1d6 damage to all beneath.</p>
    range: [2, 2]
    weight: 1
    flags:
      sorceries:
        damage: 1d6
        hits: others
        carries:
          - name: Holding the ceiling
            note: Move before it is propped, and it drops on everyone beneath.
            trigger: user
            unit: open
            img: systems/sorceries/icons/street/atlas.svg
  - _id: catCaretaker0003
    type: text
    name: Floor's Gone
    description: >-
      <p>I said not to stand there. You and whoever is nearest drop one storey: each saves Body or takes 1d4 damage.
      You land in the middle of somebody's dinner, and they are somebody who matters.</p>
    range: [3, 3]
    weight: 1
    flags:
      sorceries:
        damage: 1d4
        save: body
        hits: everyone
  - _id: catCaretaker0004
    type: text
    name: Locked Out
    description: >-
      <p>You've upset the doors. Until downtime, every one you touch locks itself, starting with the nearest way out,
      which slams now. You can still get through if somebody else opens it and carries you over the threshold.</p>
    range: [4, 4]
    weight: 1
    flags:
      sorceries:
        carries:
          - name: Locked out
            note: Every door that they touch locks itself. They must be carried through.
            trigger: user
            unit: rest
            img: systems/sorceries/icons/street/padlock.svg
  - _id: catCaretaker0005
    type: text
    name: Previous Tenant
    description: >-
      <p>You've woken the one in the wall. She climbs out, plaster to the eyes, and follows you until downtime, loudly
      telling everyone where you're hiding and what you've got in your pockets. She'd go back for a month's rent.</p>
    range: [5, 5]
    weight: 1
    flags:
      sorceries:
        carries:
          - name: Previous tenant
            note: She tells everyone where they hide. A month's rent would settle her.
            trigger: user
            unit: rest
            img: systems/sorceries/icons/street/ghost.svg
  - _id: catCaretaker0006
    type: text
    name: Condemned
    description: >-
      <p>A red cross paints itself on your chest. Until downtime, any room you stay in for ten minutes starts shedding
      its ceiling, then its walls. Everyone in Tower knows that mark. Nobody is letting you in.</p>
    range: [6, 6]
    weight: 1
    flags:
      sorceries:
        carries:
          - name: Condemned
            note: Any room that they stay in for ten minutes starts to come down.
            trigger: user
            unit: rest
            img: systems/sorceries/icons/street/broken-wall.svg
