_id: awfLathbury00000
name: Surveyor Lathbury
type: awakeningNpc
img: systems/sorceries/icons/awakening/abacus.svg
system:
  role: Engineer to the Bridge Company
  knowledge: 5
  health: { value: 3, max: 3 }
  card: pentacles-3r
  expertise: Loads, spans and shareholders. He has never asked a ferryman anything.
  temperament: Reasonable, sleepless, and eager to show you the figures.
  wants: One bridge that stays up, with his name on it.
  fights: Has the gangway drawn in and the sluice opened, then apologises across the water.
  quits: When shown a drawing that works. He can be frightened by nothing else.
  hiding: The method came to him in a dream, three nights running, in a voice like a drain.
  looks: A good coat, slept in, and a plumb line that he winds round one finger until it is blue.
prototypeToken:
  name: Surveyor Lathbury
  texture: { src: systems/sorceries/icons/awakening/abacus.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: health }
  bar2: { attribute: null }
  displayName: 20
  displayBars: 20
items:
  - _id: awfLathburyItem1
    name: Brass Plumb Bob
    type: awakeningItem
    img: systems/sorceries/icons/awakening/hammer-drop.svg
    system:
      description: <p>A pound of brass on six feet of silk. He is surprised to find it swinging.</p>
      damage: 1
