_id: tbConceptsForARe
name: Concepts for a Reagent
img: systems/sorceries/icons/ancient/powder.svg
formula: 1d20
replacement: true
displayRoll: true
results:
  - _id: tbConceptsFoR000
    type: text
    name: Hunger
    range:
      - 1
      - 1
    weight: 1
  - _id: tbConceptsFoR001
    type: text
    name: Threshold
    range:
      - 2
      - 2
    weight: 1
  - _id: tbConceptsFoR002
    type: text
    name: Memory
    range:
      - 3
      - 3
    weight: 1
  - _id: tbConceptsFoR003
    type: text
    name: Debt
    range:
      - 4
      - 4
    weight: 1
  - _id: tbConceptsFoR004
    type: text
    name: Swiftness
    range:
      - 5
      - 5
    weight: 1
  - _id: tbConceptsFoR005
    type: text
    name: Sleep
    range:
      - 6
      - 6
    weight: 1
  - _id: tbConceptsFoR006
    type: text
    name: Mirror
    range:
      - 7
      - 7
    weight: 1
  - _id: tbConceptsFoR007
    type: text
    name: Harvest
    range:
      - 8
      - 8
    weight: 1
  - _id: tbConceptsFoR008
    type: text
    name: Exile
    range:
      - 9
      - 9
    weight: 1
  - _id: tbConceptsFoR009
    type: text
    name: Binding
    range:
      - 10
      - 10
    weight: 1
  - _id: tbConceptsFoR010
    type: text
    name: Laughter
    range:
      - 11
      - 11
    weight: 1
  - _id: tbConceptsFoR011
    type: text
    name: Rust
    range:
      - 12
      - 12
    weight: 1
  - _id: tbConceptsFoR012
    type: text
    name: Shelter
    range:
      - 13
      - 13
    weight: 1
  - _id: tbConceptsFoR013
    type: text
    name: Truth
    range:
      - 14
      - 14
    weight: 1
  - _id: tbConceptsFoR014
    type: text
    name: Depth
    range:
      - 15
      - 15
    weight: 1
  - _id: tbConceptsFoR015
    type: text
    name: Crown
    range:
      - 16
      - 16
    weight: 1
  - _id: tbConceptsFoR016
    type: text
    name: Renewal
    range:
      - 17
      - 17
    weight: 1
  - _id: tbConceptsFoR017
    type: text
    name: Silence
    range:
      - 18
      - 18
    weight: 1
  - _id: tbConceptsFoR018
    type: text
    name: Storm
    range:
      - 19
      - 19
    weight: 1
  - _id: tbConceptsFoR019
    type: text
    name: Measure
    range:
      - 20
      - 20
    weight: 1
