_id: awfAumery0000000
name: Prior Aumery
type: awakeningNpc
img: systems/sorceries/icons/awakening/candle-skull.svg
system:
  role: Extinguisher to the Office of Wonders
  knowledge: 7
  health: { value: 4, max: 4 }
  card: major-5
  expertise: Sixty awakenings, and how each one ended. He visits the survivors every spring.
  temperament: Gentle, unshockable, and never in doubt before breakfast.
  wants: One quiet snuffing, so that no village need be dug out again.
  fights: Says Kneel, has his novices close the ring, and comes forward with the extinguisher.
  quits: When someone with magic is struck, could answer with it, and does not.
  hiding: He snuffed a fraud once, by mistake. She is the woman who carries his bag.
  looks: Small, pink and bald, with a silver cone on a rod as tall as he is.
prototypeToken:
  name: Prior Aumery
  texture: { src: systems/sorceries/icons/awakening/candle-skull.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: health }
  bar2: { attribute: null }
  displayName: 20
  displayBars: 20
items:
  - _id: awfAumery00Item1
    from: Compendium.sorceries.awakening-items.Item.spKneel000000000
  - _id: awfAumery00Item2
    name: The Extinguisher
    type: awakeningItem
    img: systems/sorceries/icons/awakening/candle-light.svg
    system:
      description: >-
        <p>A touch dims magic until the Chapter ends. Held over a willing or helpless head for a hundred breaths, it
        puts out the brightest thing there for good.</p>
      carries:
        - name: Dimmed
          img: systems/sorceries/icons/core/cursed-star.svg
          trigger: hit
          unit: rest
          changes:
            - { path: system.modifiers.casting, by: -4 }
