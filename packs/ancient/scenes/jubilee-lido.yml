_id: anSceneBaths0000
name: The Jubilee Lido
plan:
  art: jubilee-lido.svg
  tokens:
    - { actor: Compendium.sorceries.ancient-bestiary.Actor.anBeCulvert00000, at: [17, 7] }
    - { actor: Compendium.sorceries.ancient-bestiary.Actor.anBeSodium000000, at: [15, 6] }
    - { actor: Compendium.sorceries.ancient-bestiary.Actor.anBeLastbus00000, at: [16, 9] }
    - { actor: Compendium.sorceries.ancient-bestiary.Actor.anBeSprake000000, at: [14, 9] }
    - { actor: Compendium.sorceries.ancient-bestiary.Actor.anBeAttendant000, at: [8, 3] }
    - { actor: Compendium.sorceries.ancient-bestiary.Actor.anBeAttendant000, at: [12, 12] }
    - { actor: Compendium.sorceries.ancient-foes.Actor.foeGutterHound00, at: [6, 14], hidden: true }
