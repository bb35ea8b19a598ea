_id: oqSceneLock00000
name: Assize Lock
plan:
  art: assize-lock.svg
  tokens:
    - { actor: Compendium.sorceries.openquest-bestiary.Actor.oqOrmerod0000000, at: [12, 3] }
    - { actor: Compendium.sorceries.openquest-foes.Actor.pricker000000000, at: [14, 4] }
    - { actor: Compendium.sorceries.openquest-bestiary.Actor.oqSukeyPardoe000, at: [12, 8] }
    - { actor: Compendium.sorceries.openquest-foes.Actor.watchman00000000, at: [7, 5] }
    - { actor: Compendium.sorceries.openquest-foes.Actor.watchman00000000, at: [7, 10] }
    - { actor: Compendium.sorceries.openquest-foes.Actor.watchman00000000, at: [16, 5] }
    - { actor: Compendium.sorceries.openquest-bestiary.Actor.oqLipWatcher0000, at: [9, 12], hidden: true }
    - { actor: Compendium.sorceries.openquest-bestiary.Actor.oqLipWatcher0000, at: [14, 13], hidden: true }
    - { actor: Compendium.sorceries.openquest-bestiary.Actor.oqLipWatcher0000, at: [18, 12], hidden: true }
    - { actor: Compendium.sorceries.openquest-foes.Actor.mudlark000000000, at: [11, 12] }
    - { actor: Compendium.sorceries.openquest-foes.Actor.mudlark000000000, at: [21, 9] }
    - { actor: Compendium.sorceries.openquest-bestiary.Actor.oqPorter00000000, at: [5, 13] }
    - { actor: Compendium.sorceries.openquest-bestiary.Actor.oqLockEel0000000, at: [16, 9], hidden: true }
