_id: awfArrears000000
name: The Arrears
type: awakeningNpc
img: systems/sorceries/icons/awakening/hound.svg
system:
  role: What became of the interest
  knowledge: 4
  health: { value: 3, max: 3 }
  card: pentacles-10r
  expertise: "The scent of anything owed: money, favours, apologies."
  temperament: Tireless. It wags when you make excuses.
  wants: To bring back whoever has run from the book.
  fights: Follows at a walk, a hand taller each day, and pins whoever owes the most.
  quits: When its quarry pays any debt in full, however small. Rain thins it to a stain until morning.
  hiding: Nobody made it. It climbed out of the ledger, and the Reeve only pretends to give it orders.
  looks: A hound of wet ink, with columns of figures sliding under its skin.
prototypeToken:
  name: The Arrears
  texture: { src: systems/sorceries/icons/awakening/hound.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: null }
  displayName: 20
  displayBars: 20
items:
  - _id: awfArrears0Item1
    name: Inky Jaws
    type: awakeningItem
    img: systems/sorceries/icons/awakening/ink-swirl.svg
    system:
      description: <p>The bite leaves a sum on the skin, and the sum goes up.</p>
      damage: 1
      carries:
        - name: Marked in red
          img: systems/sorceries/icons/core/quill-ink.svg
          trigger: hit
          unit: rest
          save: audacity12
          changes:
            - { path: system.modifiers.defence, by: -2 }
