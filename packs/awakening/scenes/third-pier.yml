_id: awSceneThirdPier
name: The Third Pier
plan:
  art: third-pier.svg
  tokens:
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfLathbury00000, at: [12, 6] }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfQuoin00000000, at: [12, 9] }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfLaundress0000, at: [13, 8] }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfNavvy00000000, at: [9, 7] }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfNavvy00000000, at: [13, 11] }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfSwan000000000, at: [3, 13] }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfBearer0000000, at: [19, 5], hidden: true }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfBearer0000000, at: [20, 6], hidden: true }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfBearer0000000, at: [20, 9], hidden: true }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfBearer0000000, at: [19, 10], hidden: true }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfPontage000000, at: [17, 14], hidden: true }
