- _id: armor00000000000
  name: Armor
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/layered-armor.svg
  system:
    description:
      <p>Blades skid and bullets flatten. As many victories of an edged or projectile hit as its Power count as
      a punch.</p>
    effect: armor
  folder: folderDemons0000
- _id: big0000000000000
  name: Big
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/giant.svg
  system:
    description: <p>There is simply more to hurt. Power is added to Stamina when wounds are weighed.</p>
    effect: big
  folder: folderDemons0000
- _id: boost00000000000
  name: Boost
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/muscle-up.svg
  system:
    description: "<p>One act, done with more than you have: add Power to the roll. Twice running leaves you confused.</p>"
    effect: boost
  folder: folderDemons0000
- _id: cloak00000000000
  name: Cloak
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/invisible.svg
  system:
    description: <p>Eyes slide off. Anyone trying to notice the user rolls fewer dice, by Power.</p>
    effect: cloak
  folder: folderDemons0000
- _id: command000000000
  name: Command
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/rat.svg
  system:
    description: <p>Name one kind of animal. As many of them as its Power do what they are told.</p>
    effect: command
  folder: folderDemons0000
- _id: confuse000000000
  name: Confuse
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/misdirection.svg
  system:
    description: <p>The victim forgets what they were about to do, and their next action goes with it.</p>
    effect: confuse
  folder: folderDemons0000
- _id: cover00000000000
  name: Cover
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/domino-mask.svg
  system:
    description: <p>A trade, with the papers and the patter to match. Name it, and roll Power whenever it is tested.</p>
    effect: cover
  folder: folderDemons0000
- _id: daze000000000000
  name: Daze
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/blindfold.svg
  system:
    description: <p>Light smears and sound goes under water. The victim notices things with fewer dice, by Power.</p>
    effect: daze
  folder: folderDemons0000
- _id: fast000000000000
  name: Fast
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/sprint.svg
  system:
    description: <p>Already there. Power is added to the dice that decide who acts first.</p>
    effect: fast
  folder: folderDemons0000
- _id: hint000000000000
  name: Hint
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/lips.svg
  system:
    description: <p>It knows things, and can be made to nod. Each victory buys one yes or no from the GM.</p>
    effect: hint
  folder: folderDemons0000
- _id: hold000000000000
  name: Hold
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/grab.svg
  system:
    description: <p>The first grip roots the victim, the second stops their hands, and the third stops everything.</p>
    effect: hold
  folder: folderDemons0000
- _id: hop0000000000000
  name: Hop
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/body-swapping.svg
  system:
    description: <p>A possessor steps out of one body and into the next, if the next can't keep it out.</p>
    effect: hop
  folder: folderDemons0000
- _id: link000000000000
  name: Link
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/linked-rings.svg
  system:
    description: <p>Demon and master each feel where the other is, and roughly how it is going.</p>
    effect: link
  folder: folderDemons0000
- _id: mark000000000000
  name: Mark
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/cursed-star.svg
  system:
    description: <p>It signs someone. Those who know how to look can read the signature.</p>
    effect: mark
  folder: folderDemons0000
- _id: perception000000
  name: Perception
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/third-eye.svg
  system:
    description: "<p>Name a sense that people lack: heat, lies in handwriting, the room next door. Never thoughts.</p>"
    effect: perception
  folder: folderDemons0000
- _id: protection000000
  name: Protection
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/magic-shield.svg
  system:
    description: <p>Name one harm that isn't a blow, such as fire, poison or a psychic attack. Power is added to defence
      against it.</p>
    effect: protection
  folder: folderDemons0000
- _id: psychicForce0000
  name: Psychic Force
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/psychic-waves.svg
  system:
    description: <p>A punch thrown with a look. Roll Will, and deal the damage of fists.</p>
    effect: psychicForce
    against: psychic
  folder: folderDemons0000
- _id: ranged0000000000
  name: Ranged
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/arrow-dunk.svg
  system:
    description: <p>Name its Special Damage, Hold or Hop. That now works from across the street.</p>
    effect: ranged
  folder: folderDemons0000
- _id: shadow0000000000
  name: Shadow
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/shadow-grasp.svg
  system:
    description: <p>Lamps gutter or glare as it pleases, and the dark goes where it is sent.</p>
    effect: shadow
  folder: folderDemons0000
- _id: shapeshift000000
  name: Shapeshift
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/werewolf.svg
  system:
    description: <p>Another shape, worn for as many minutes as its Power.</p>
    effect: shapeshift
  folder: folderDemons0000
- _id: spawn00000000000
  name: Spawn
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/egg-clutch.svg
  system:
    description: <p>It buds little copies of itself, as many as its Power. None of them is house-trained.</p>
    effect: spawn
  folder: folderDemons0000
- _id: specialDamage000
  name: Special Damage
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/claw-slashes.svg
  system:
    description: "<p>Say how it hurts people: frost, teeth, a note too high to hear. Its Power adds to the wound.</p>"
    effect: specialDamage
  folder: folderDemons0000
- _id: taint00000000000
  name: Taint
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/bleeding-heart.svg
  system:
    description: <p>It shows the victim how little anything matters. Each victory hides a point of Humanity until they rest.</p>
    effect: taint
  folder: folderDemons0000
- _id: transport0000000
  name: Transport
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/carrion.svg
  system:
    description: <p>However it gets about, it can take passengers.</p>
    effect: transport
  folder: folderDemons0000
- _id: travel0000000000
  name: Travel
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/bat-wing.svg
  system:
    description: "<p>Name a way that nothing should move: through drains, along wires, from mirror to mirror.</p>"
    effect: travel
  folder: folderDemons0000
- _id: vitality00000000
  name: Vitality
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/regeneration.svg
  system:
    description: <p>When the fight is over, lasting penalties up to its Power knit shut. The years slide off, too.</p>
    effect: vitality
  folder: folderDemons0000
- _id: warp000000000000
  name: Warp
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/melting-ice-cube.svg
  system:
    description: <p>Brick, steel and glass go soft in its hands, and set again as it leaves them.</p>
    effect: warp
  folder: folderDemons0000
