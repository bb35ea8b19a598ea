_id: awfSwan000000000
name: The Parish Swan
type: awakeningNpc
img: systems/sorceries/icons/awakening/swan.svg
system:
  role: Crown property, and aware of it
  knowledge: 0
  health: { value: 1, max: 1 }
  card: wands-7
  expertise: Shins. It can see the dead, and dislikes them too.
  temperament: Incandescent.
  wants: Everybody off its river.
  fights: Hisses, spreads, and Cuffs whoever is trying hardest to be quiet.
  quits: For bread. It returns when the bread is finished.
  hiding: It is sitting on seven eggs, and whatever went missing last.
  looks: A ship of the line with a mad black eye. Harming it is a hanging matter.
prototypeToken:
  name: The Parish Swan
  texture: { src: systems/sorceries/icons/awakening/swan.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: null }
  displayName: 20
  displayBars: 20
items:
  - _id: awfSwan0000Item1
    name: Wings
    type: awakeningItem
    img: systems/sorceries/icons/awakening/swan.svg
    system:
      description: <p>They cannot really break an arm. Nobody believes that at the time.</p>
      carries:
        - name: Flustered
          img: systems/sorceries/icons/core/terror.svg
          trigger: hit
          unit: rounds
          amount: "1"
          changes:
            - { path: system.modifiers.rolls, by: -2 }
