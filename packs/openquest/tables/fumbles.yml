_id: fumbles000000000
name: Fumbled Sorcery
img: systems/sorceries/icons/openquest/sparkles.svg
formula: 1d6
replacement: true
displayRoll: true
results:
  - _id: fumbles000000001
    type: text
    name: A green flash, and every dog in the ward begins to howl.
    description: ""
    range: [1, 1]
    weight: 1
  - _id: fumbles000000002
    type: text
    name: Violet smoke pours from your sleeves for a full minute.
    description: ""
    range: [2, 2]
    weight: 1
  - _id: fumbles000000003
    type: text
    name: Your last three words repeat from the nearest drain, loudly.
    description: ""
    range: [3, 3]
    weight: 1
  - _id: fumbles000000004
    type: text
    name: All the candles in sight burn downward, then go out.
    description: ""
    range: [4, 4]
    weight: 1
  - _id: fumbles000000005
    type: text
    name: A wet bang. It rains small, surprised fish.
    description: ""
    range: [5, 5]
    weight: 1
  - _id: fumbles000000006
    type: text
    name: Your shadow lights up like a stained window.
    description: ""
    range: [6, 6]
    weight: 1
