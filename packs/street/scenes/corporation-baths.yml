_id: streetSceneBaths
name: The Corporation Baths
plan:
  art: corporation-baths.svg
  tokens:
    - { actor: Compendium.sorceries.street-bestiary.Actor.foeBigGlenys0000, at: [14, 7] }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foeMrsGazump0000, at: [18, 5] }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foeManUpstairs00, at: [10, 5] }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foeLastUpstart00, at: [6, 10] }
    - { actor: Compendium.sorceries.street-foes.Actor.foeDoorstepThug0, at: [2, 6] }
    - { actor: Compendium.sorceries.street-foes.Actor.foeDoorstepThug0, at: [2, 9] }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foePaperBailiff0, at: [6, 12], hidden: true }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foePaperBailiff0, at: [9, 12], hidden: true }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foePaperBailiff0, at: [12, 12], hidden: true }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foePaperBailiff0, at: [15, 12], hidden: true }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foeKeyWelder0000, at: [22, 9], hidden: true }
    - { actor: Compendium.sorceries.street-bestiary.Actor.foeKeyWelder0000, at: [22, 11], hidden: true }
    - { actor: Compendium.sorceries.street-foes.Actor.foeMotherMortice, at: [22, 7], hidden: true }
