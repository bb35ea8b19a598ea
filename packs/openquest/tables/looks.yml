_id: looks00000000000
name: Looks
img: systems/sorceries/icons/openquest/mirror-mirror.svg
formula: 1d12
replacement: true
displayRoll: true
results:
  - _id: looks00000000001
    type: text
    name: Ink to the wrists, and a spotless collar.
    description: ""
    range: [1, 1]
    weight: 1
  - _id: looks00000000002
    type: text
    name: A fine coat, cut for someone who died shorter.
    description: ""
    range: [2, 2]
    weight: 1
  - _id: looks00000000003
    type: text
    name: Never blinks while anyone else is talking.
    description: ""
    range: [3, 3]
    weight: 1
  - _id: looks00000000004
    type: text
    name: Smells of cloves and wet rope.
    description: ""
    range: [4, 4]
    weight: 1
  - _id: looks00000000005
    type: text
    name: One grey plait, long enough to sit on.
    description: ""
    range: [5, 5]
    weight: 1
  - _id: looks00000000006
    type: text
    name: A soldier's boots and a dancer's walk.
    description: ""
    range: [6, 6]
    weight: 1
  - _id: looks00000000007
    type: text
    name: Chews a cold pipe; has not afforded tobacco in years.
    description: ""
    range: [7, 7]
    weight: 1
  - _id: looks00000000008
    type: text
    name: Freckled, cheerful, missing the top of one ear.
    description: ""
    range: [8, 8]
    weight: 1
  - _id: looks00000000009
    type: text
    name: Wears three rings, all turned inward.
    description: ""
    range: [9, 9]
    weight: 1
  - _id: looks00000000010
    type: text
    name: Tall, and stoops as if the sky were a lintel.
    description: ""
    range: [10, 10]
    weight: 1
  - _id: looks00000000011
    type: text
    name: A burn on the cheek in the shape of a key.
    description: ""
    range: [11, 11]
    weight: 1
  - _id: looks00000000012
    type: text
    name: Always eating, always thin.
    description: ""
    range: [12, 12]
    weight: 1
