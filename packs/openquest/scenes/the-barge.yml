_id: oqSceneBarge0000
name: The Barge Perseverance
plan:
  art: the-barge.svg
  tokens:
    - { actor: Compendium.sorceries.openquest-bestiary.Actor.oqMalpas00000000, at: [17, 7] }
    - { actor: Compendium.sorceries.openquest-bestiary.Actor.oqUvedale0000000, at: [11, 9] }
    - { actor: Compendium.sorceries.openquest-bestiary.Actor.oqDimmock0000000, at: [7, 7] }
    - { actor: Compendium.sorceries.openquest-bestiary.Actor.oqFootman0000000, at: [4, 8] }
    - { actor: Compendium.sorceries.openquest-foes.Actor.pricker000000000, at: [19, 14], hidden: true }
    - { actor: Compendium.sorceries.openquest-foes.Actor.watchman00000000, at: [20, 14], hidden: true }
