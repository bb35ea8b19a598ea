- _id: w30UpgradeToTheS
  name: Upgrade to the Second Circle
  type: ancientWorking
  img: systems/sorceries/icons/ancient/upgrade.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>One of your schools, a Circle below this, learns to reach a town at once. You can still cast it small.</p>
    circle: 2
    goal: 30
    outcome: upgrade
- _id: w20Permanence400
  name: Permanence 4
  type: ancientWorking
  img: systems/sorceries/icons/ancient/infinity.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>Nail a spell to the world, with no aspect above 4, boosted as far as the First Circle. You need not know
      its school, and only another Working can touch it.</p>
    circle: 2
    goal: 20
    aspect: 4
- _id: w25Permanence500
  name: Permanence 5
  type: ancientWorking
  img: systems/sorceries/icons/ancient/infinity.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>Nail a spell to the world, with no aspect above 5, boosted as far as the First Circle. You need not know
      its school, and only another Working can touch it.</p>
    circle: 2
    goal: 25
    aspect: 5
- _id: w30Permanence6Se
  name: Permanence 6, Second Circle
  type: ancientWorking
  img: systems/sorceries/icons/ancient/infinity.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>Nail a spell to the world, with no aspect above 6, boosted as far as the Second Circle. You need not know
      its school, and only another Working can touch it.</p>
    circle: 2
    goal: 30
    aspect: 6
- _id: w25FourDotRitual
  name: Four-Dot Ritual
  type: ancientWorking
  img: systems/sorceries/icons/ancient/candles.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>Do by force what a hedge magician does by craft: any four-dot ritual from the fourth chapter of <em>Sorcerer
      Revised</em>.</p>
    circle: 2
    goal: 25
- _id: w30FiveDotRitual
  name: Five-Dot Ritual
  type: ancientWorking
  img: systems/sorceries/icons/ancient/candles.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>Do by force what a hedge magician does by craft: any five-dot ritual from the fourth chapter of <em>Sorcerer
      Revised</em>.</p>
    circle: 2
    goal: 30
- _id: w20JoinTwoMinds0
  name: Join Two Minds
  type: ancientWorking
  img: systems/sorceries/icons/ancient/telepathy.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>Two people can speak without breath, however far apart, for the rest of their lives.</p>
    circle: 2
    goal: 20
- _id: w20AWildernessIn
  name: A Wilderness Indoors
  type: ancientWorking
  img: systems/sorceries/icons/ancient/palm-tree.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>Open the door of the spare room onto marsh, dune or pine forest.</p>
    circle: 2
    goal: 20
- _id: w20BiggerWithin0
  name: Bigger Within
  type: ancientWorking
  img: systems/sorceries/icons/ancient/secret-door.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>A building outgrows its own walls, with different weather in each room if you like.</p>
    circle: 2
    goal: 20
- _id: w25EnchantTheLan
  name: Enchant the Land
  type: ancientWorking
  img: systems/sorceries/icons/ancient/waterfall.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>Give a town a summer that never ends, soil that never tires, or a lake of something other than water.</p>
    circle: 2
    goal: 25
- _id: w25Fortify000000
  name: Fortify
  type: ancientWorking
  img: systems/sorceries/icons/ancient/castle.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>Harden a building or a town against harm, the uncanny kinds included.</p>
    circle: 2
    goal: 25
- _id: w25BestowAPower0
  name: Bestow a Power
  type: ancientWorking
  img: systems/sorceries/icons/ancient/aura.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>A willing subject gains a gift such as the fomori have, with none of the rot.</p>
    circle: 2
    goal: 25
- _id: w25AddToASpiritS
  name: Add to a Spirit's Nature
  type: ancientWorking
  img: systems/sorceries/icons/ancient/spark-spirit.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>Graft a new idea onto a willing supernatural being, and with it new powers. Nothing is taken away.</p>
    circle: 2
    goal: 25
- _id: w25ChangeAnEcosy
  name: Change an Ecosystem
  type: ancientWorking
  img: systems/sorceries/icons/ancient/mushrooms.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>One mutation runs through every ordinary plant and animal in a forest, a reef or a sewer.</p>
    circle: 2
    goal: 25
- _id: w30LivingArchite
  name: Living Architecture
  type: ancientWorking
  img: systems/sorceries/icons/ancient/spooky-house.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>A whole building learns to shuffle its rooms, to walk a little, or to hold a conversation.</p>
    circle: 2
    goal: 30
- _id: w30OpenAWay00000
  name: Open a Way
  type: ancientWorking
  img: systems/sorceries/icons/ancient/magic-gate.svg
  folder: folderSecondCirc
  system:
    description: >-
      <p>A door between two realms that never closes: a cellar where the dead may visit, or a ring of toadstools with
      another sky in it.</p>
    circle: 2
    goal: 30
