- _id: w75CraftAnArtifa
  name: Craft an Artifact
  type: ancientWorking
  img: systems/sorceries/icons/ancient/anvil-impact.svg
  folder: folderCrafting00
  system:
    description: >-
      <p>Forge a wonder, or mend one. Set its dots below. Each roll assumes four hours a day, and longer days do not
      shorten it, though you can keep several projects going. A light repair may be much quicker.</p>
    circle: 1
    goal: 75
    outcome: craft
    ability: crafts
    rating: 2
    rows:
      - { level: 0, difficulty: 6, goal: 5, time: A day }
      - { level: 1, difficulty: 7, goal: 10, time: A week }
      - { level: 2, difficulty: 7, goal: 20, time: Two weeks }
      - { level: 3, difficulty: 8, goal: 30, time: A month }
      - { level: 4, difficulty: 9, goal: 40, time: A season }
      - { level: 5, difficulty: 9, goal: 50, time: Half a year }
- _id: w90RaiseAManse00
  name: Raise a Manse
  type: ancientWorking
  img: systems/sorceries/icons/ancient/greek-temple.svg
  folder: folderCrafting00
  system:
    description: >-
      <p>Cap a place of power with a house built to its shape, or restore one. Set its dots below. The workshop includes
      the labourers, and there will be many.</p>
    circle: 1
    goal: 90
    manse: true
    outcome: craft
    ability: crafts
    rating: 2
    rows:
      - { level: 0, difficulty: 6, goal: 8, time: A week }
      - { level: 1, difficulty: 7, goal: 15, time: Two weeks }
      - { level: 2, difficulty: 7, goal: 25, time: A month }
      - { level: 3, difficulty: 8, goal: 35, time: A season }
      - { level: 4, difficulty: 9, goal: 45, time: Half a year }
      - { level: 5, difficulty: 9, goal: 60, time: A year }
