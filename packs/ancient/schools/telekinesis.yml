_id: scTelekinesis000
name: Telekinesis
type: ancientSchool
img: systems/sorceries/icons/ancient/magic-palm.svg
system:
  description: >-
    <p>Your reach was only ever a habit.</p> <p>Your grip lasts the scene. Countermagic cannot loosen it: it holds
    at full strength until its last success is gone.</p>
  grip: true
  rows:
    - { aspect: Weight, level: 0, text: A coin }
    - { aspect: Weight, level: 1, text: A suitcase }
    - { aspect: Weight, level: 2, text: A person }
    - { aspect: Weight, level: 3, text: A car }
    - { aspect: Weight, level: 4, text: A lorry }
    - { aspect: Weight, level: 5, text: A locomotive }
    - { aspect: Weight, level: 6, text: A ship }
    - { aspect: Finesse, level: 0, text: A shove }
    - { aspect: Finesse, level: 1, text: Lift and carry }
    - { aspect: Finesse, level: 2, text: Turn a handle }
    - { aspect: Finesse, level: 3, text: As deft as your hands }
    - { aspect: Finesse, level: 4, text: Pick a lock }
    - { aspect: Finesse, level: 5, text: Stitch an artery }
    - { aspect: Finesse, level: 6, text: Sort sand by colour }
    - { aspect: Speed, level: 0, text: A drift }
    - { aspect: Speed, level: 1, text: A walk }
    - { aspect: Speed, level: 2, text: A sprint }
    - { aspect: Speed, level: 3, text: A thrown brick }
    - { aspect: Speed, level: 4, text: A motorway }
    - { aspect: Speed, level: 5, text: An arrow }
    - { aspect: Speed, level: 6, text: A bullet }
    - { aspect: Range, level: 0, text: Touch }
    - { aspect: Range, level: 1, text: Across a room }
    - { aspect: Range, level: 2, text: Down the street }
    - { aspect: Range, level: 3, text: As far as you can see }
    - { aspect: Range, level: 4, text: Across a city }
    - { aspect: Range, level: 5, text: Across a country }
    - { aspect: Range, level: 6, text: Anywhere in the world }
    - { aspect: Targets, level: 0, text: One }
    - { aspect: Targets, level: 1, text: "One, picked out of a crowd or a clinch", effect: targets, amount: 1 }
    - { aspect: Targets, level: 2, text: Two, effect: targets, amount: 2 }
    - { aspect: Targets, level: 3, text: Three, effect: targets, amount: 3 }
    - { aspect: Targets, level: 4, text: Four, effect: targets, amount: 4 }
    - { aspect: Targets, level: 5, text: Five, effect: targets, amount: 5 }
    - { aspect: Targets, level: 6, text: Six, effect: targets, amount: 6 }
