_id: sorcSceneBethel0
name: The Old Bethel Saleroom
plan:
  art: old-bethel.svg
  tokens:
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcMalcolmGorri
      at:
        - 20
        - 6
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcGoingGoing00
      at:
        - 20
        - 5
      hidden: true
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcKeepHerWarm0
      at:
        - 17
        - 6
      hidden: true
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcClearanceMan
      at:
        - 4
        - 5
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcClearanceMan
      at:
        - 15
        - 10
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcLadyVisitor0
      at:
        - 13
        - 5
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcLorraineAckr
      at:
        - 7
        - 8
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcDeniseSugden
      at:
        - 19
        - 13
      hidden: true
    - actor: Compendium.sorceries.sorcerer-bestiary.Actor.sorcRememberMe00
      at:
        - 5
        - 13
      hidden: true
