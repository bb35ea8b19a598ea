- _id: w45UpgradeToTheT
  name: Upgrade to the Third Circle
  type: ancientWorking
  img: systems/sorceries/icons/ancient/upgrade.svg
  folder: folderThirdCircl
  system:
    description: >-
      <p>One of your schools, a Circle below this, learns to reach a city at once. You can still cast it small.</p>
    circle: 3
    goal: 45
    outcome: upgrade
- _id: w35Permanence6Th
  name: Permanence 6, Third Circle
  type: ancientWorking
  img: systems/sorceries/icons/ancient/infinity.svg
  folder: folderThirdCircl
  system:
    description: >-
      <p>Nail a spell to the world, with no aspect above 6, boosted as far as the Third Circle. You need not know
      its school, and only another Working can touch it.</p>
    circle: 3
    goal: 35
    aspect: 6
- _id: w45SixDotRitual0
  name: Six-Dot Ritual
  type: ancientWorking
  img: systems/sorceries/icons/ancient/candles.svg
  folder: folderThirdCircl
  system:
    description: >-
      <p>Do by force what a hedge magician does by craft: any six-dot ritual from the fourth chapter of <em>Sorcerer
      Revised</em>.</p>
    circle: 3
    goal: 45
- _id: w35RedrawTheMap0
  name: Redraw the Map
  type: ancientWorking
  img: systems/sorceries/icons/ancient/mountains.svg
  folder: folderThirdCircl
  system:
    description: >-
      <p>Drain a sea, forest a desert, or make it snow forgotten names.</p>
    circle: 3
    goal: 35
- _id: w35HandleSouls00
  name: Handle Souls
  type: ancientWorking
  img: systems/sorceries/icons/ancient/ghost.svg
  folder: folderThirdCircl
  system:
    description: >-
      <p>Draw them out, cut them, store them and put them back as you see fit.</p>
    circle: 3
    goal: 35
- _id: w35CheatDeath000
  name: Cheat Death
  type: ancientWorking
  img: systems/sorceries/icons/ancient/ouroboros.svg
  folder: folderThirdCircl
  system:
    description: >-
      <p>Make someone immortal, with a limit that their enemies will spend centuries looking for.</p>
    circle: 3
    goal: 35
- _id: w40RewriteACityS
  name: Rewrite a City's Laws
  type: ancientWorking
  img: systems/sorceries/icons/ancient/floating-platforms.svg
  folder: folderThirdCircl
  system:
    description: >-
      <p>Change something basic about a region as large as a city. It might, for one thing, get up and leave.</p>
    circle: 3
    goal: 40
- _id: w40BendACitySTim
  name: Bend a City's Time
  type: ancientWorking
  img: systems/sorceries/icons/ancient/time-trap.svg
  folder: folderThirdCircl
  system:
    description: >-
      <p>Inside the ring road, a year passes in a night, or a night in a year.</p>
    circle: 3
    goal: 40
- _id: w40ANewAfterlife
  name: A New Afterlife
  type: ancientWorking
  img: systems/sorceries/icons/ancient/tombstone.svg
  folder: folderThirdCircl
  system:
    description: >-
      <p>Decide what happens to the dead of one city or one people.</p>
    circle: 3
    goal: 40
- _id: w40RemakeABeing0
  name: Remake a Being
  type: ancientWorking
  img: systems/sorceries/icons/ancient/angel-wings.svg
  folder: folderThirdCircl
  system:
    description: >-
      <p>Turn a supernatural creature into another kind altogether: the devil at the crossroads becomes its patron
      saint.</p>
    circle: 3
    goal: 40
- _id: w45MakeATitan000
  name: Make a Titan
  type: ancientWorking
  img: systems/sorceries/icons/ancient/giant.svg
  folder: folderThirdCircl
  system:
    description: >-
      <p>Bring something enormously mighty into being. It will have opinions.</p>
    circle: 3
    goal: 45
- _id: w45ExileACity000
  name: Exile a City
  type: ancientWorking
  img: systems/sorceries/icons/ancient/vortex.svg
  folder: folderThirdCircl
  system:
    description: >-
      <p>Send a city to another realm, or to no time or place at all, and set the terms for a visit or its return.</p>
    circle: 3
    goal: 45
