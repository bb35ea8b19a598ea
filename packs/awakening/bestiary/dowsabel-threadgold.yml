_id: awfLaundress0000
name: Dowsabel Threadgold
type: awakeningNpc
img: systems/sorceries/icons/awakening/bindle.svg
system:
  role: Laundress, and the successful applicant
  knowledge: 2
  health: { value: 1, max: 1 }
  card: major-12r
  expertise: Stains, arithmetic, and everybody's sheets.
  temperament: Brisk. She has a great deal to get done by Friday.
  wants: Three children with no sum against their names.
  fights: "Only against rescue: a wet sheet over your head, and back down the ladder."
  quits: When she has seen the debt struck out with her own eyes. Promises make her angry.
  hiding: She understood the notice perfectly. Her children think that she has found a place in the country.
  looks: Red hands, her wedding dress, and a pewter collar stamped 31.
prototypeToken:
  name: Dowsabel Threadgold
  texture: { src: systems/sorceries/icons/awakening/bindle.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: health }
  bar2: { attribute: null }
  displayName: 20
  displayBars: 20
items:
  - _id: awfLaundresItem1
    name: Wet Sheet
    type: awakeningItem
    img: systems/sorceries/icons/awakening/fishing-net.svg
    system:
      description: <p>Double, and heavy as a calf.</p>
      carries:
        - name: Sheeted
          img: systems/sorceries/icons/core/sight-disabled.svg
          trigger: hit
          unit: rounds
          amount: "2"
          changes:
            - { path: system.modifiers.attacks, by: -2 }
            - { path: system.modifiers.defence, by: -2 }
