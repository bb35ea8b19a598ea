_id: sorcSceneWard000
name: The Long Ward
plan:
  art: long-ward.svg
  tokens:
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcSisterProthe
      at:
        - 20
        - 3
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcNotYet000000
      at:
        - 12
        - 5
      hidden: true
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcKeithLumley0
      at:
        - 16
        - 3
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcLadyVisitor0
      at:
        - 11
        - 3
    - actor: Compendium.sorceries.sorcerer-foes.Actor.HiredMuscle00000
      at:
        - 3
        - 6
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcLetItBeOver0
      at:
        - 20
        - 11
