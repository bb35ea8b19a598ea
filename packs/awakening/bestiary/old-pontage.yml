_id: awfPontage000000
name: Old Pontage
type: awakeningNpc
img: systems/sorceries/icons/awakening/sea-serpent.svg
system:
  role: The eel under every bridge
  knowledge: 6
  health: { value: 4, max: 4 }
  card: major-15
  expertise: Nine bridges, and the name of whoever is inside each. What builders dream.
  temperament: Confiding, unhurried, and a great respecter of custom.
  wants: "Its usual fee: one, living, delivered to a dark room with a gap at the bottom."
  fights: Has the planks from under you with Spate, then bites whoever is swimming.
  quits: At 1 Health, or when laughed at by a crowd. It will Petition with the nine names.
  hiding: It has never held up a bridge in its life. Most bridges simply stand.
  looks: Thirty feet of wet black muscle, with nine wedding rings grown into its lip.
prototypeToken:
  name: Old Pontage
  texture: { src: systems/sorceries/icons/awakening/sea-serpent.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: null }
  displayName: 20
  displayBars: 20
items:
  - _id: awfPontage0Item1
    name: Weir-Trap Jaws
    type: awakeningItem
    img: systems/sorceries/icons/awakening/eel.svg
    system:
      description: <p>Things go in easily.</p>
      damage: 1
  - _id: awfPontage0Item2
    name: Spate
    type: awakeningSpell
    img: systems/sorceries/tarot/major-18.svg
    system:
      card: major-18
      first: The river stood up, took the ferry stage by its legs, and sat down again.
      lesser: The water takes one person's feet from under them.
      major: true
      carries:
        - name: Floundering
          img: systems/sorceries/icons/awakening/big-wave.svg
          trigger: failedSave
          unit: scene
          save: nerve9
          changes:
            - { path: system.modifiers.defence, by: -4 }
