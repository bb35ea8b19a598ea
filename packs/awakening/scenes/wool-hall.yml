_id: awSceneWoolHall0
name: The Wool Hall
plan:
  art: wool-hall.svg
  tokens:
    - { actor: Compendium.sorceries.awakening-foes.Actor.npCanonMerrow000, at: [21, 7] }
    - { actor: Compendium.sorceries.awakening-foes.Actor.npReeveCalloway0, at: [17, 3] }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfSillitoe00000, at: [16, 4] }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfBrisance00000, at: [18, 3] }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfAumery0000000, at: [16, 11] }
    - { actor: Compendium.sorceries.awakening-foes.Actor.npSisterFerrule0, at: [18, 12] }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfZenobie000000, at: [13, 7] }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfTaper00000000, at: [11, 4] }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfTaper00000000, at: [11, 11] }
    - { actor: Compendium.sorceries.awakening-foes.Actor.npBailiff0000000, at: [2, 6] }
    - { actor: Compendium.sorceries.awakening-foes.Actor.npBailiff0000000, at: [2, 9] }
    - { actor: Compendium.sorceries.awakening-foes.Actor.npMotherEel00000, at: [6, 5] }
    - { actor: Compendium.sorceries.awakening-bestiary.Actor.awfArrears000000, at: [21, 2], hidden: true }
