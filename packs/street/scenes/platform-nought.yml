_id: streetSceneTrain
name: Platform Nought
plan:
  art: platform-nought.svg
  tokens:
    - { actor: Compendium.sorceries.street-bestiary.Actor.foeFourTen000000, at: [16, 10], hidden: true }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foeConductor0000, at: [17, 8], hidden: true }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foeQueueMarshal0, at: [4, 4] }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foeQueueMarshal0, at: [10, 7] }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foeQueueMarshal0, at: [16, 4] }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foeNightRunner00, at: [19, 5] }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foeThingStalls00, at: [22, 12], hidden: true }
