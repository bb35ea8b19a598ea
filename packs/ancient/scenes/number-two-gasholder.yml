_id: anSceneHolder000
name: Number Two Gasholder
plan:
  art: number-two-gasholder.svg
  tokens:
    - { actor: Compendium.sorceries.ancient-bestiary.Actor.anBeJudge0000000, at: [12, 1] }
    - { actor: Compendium.sorceries.ancient-bestiary.Actor.anBeCounsel00000, at: [9, 4] }
    - { actor: Compendium.sorceries.ancient-foes.Actor.foePegDunnock000, at: [21, 7] }
    - { actor: Compendium.sorceries.ancient-foes.Actor.foeBrassBailiff0, at: [14, 8] }
    - { actor: Compendium.sorceries.ancient-foes.Actor.foeBrassBailiff0, at: [8, 9] }
    - { actor: Compendium.sorceries.ancient-foes.Actor.foeBrassBailiff0, at: [15, 12] }
    - { actor: Compendium.sorceries.ancient-bestiary.Actor.anBeBotch0000000, at: [2, 7], hidden: true }
    - { actor: Compendium.sorceries.ancient-bestiary.Actor.anBeWasps0000000, at: [12, 14], hidden: true }
