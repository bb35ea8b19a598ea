- _id: w05GainASchool00
  name: Gain a School
  type: ancientWorking
  img: systems/sorceries/icons/ancient/book-aura.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>Set one shard of your truth so hard that the world must honour it. Nobody can teach it to you, and you can
      do it once in a story.</p>
    circle: 1
    goal: 5
    outcome: school
- _id: w05SweetenTheLan
  name: Sweeten the Land
  type: ancientWorking
  img: systems/sorceries/icons/ancient/well.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>A spring where there was none, a field that bears well: a small change that spades and patience could also
      have made.</p>
    circle: 1
    goal: 5
- _id: w05WardOffANuisa
  name: Ward Off a Nuisance
  type: ancientWorking
  img: systems/sorceries/icons/ancient/rat.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>Name one everyday plague, such as rats, blight or fire. It never troubles this neighbourhood or town again.</p>
    circle: 1
    goal: 5
- _id: w10Crossbreed000
  name: Crossbreed
  type: ancientWorking
  img: systems/sorceries/icons/ancient/griffin-symbol.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>Two kinds of beast, or two kinds of plant, become one with the best of each. Beast and plant will not mix.</p>
    circle: 1
    goal: 10
- _id: w10GiveOrTakeAMu
  name: Give or Take a Mutation
  type: ancientWorking
  img: systems/sorceries/icons/ancient/dna1.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>Add a strangeness to a willing body, your own included, or lift one from it.</p>
    circle: 1
    goal: 10
- _id: w10WakeAMind0000
  name: Wake a Mind
  type: ancientWorking
  img: systems/sorceries/icons/ancient/brain.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>A tree, a dog or a door begins to think as well as you do. It owes you nothing, and may think nothing like
      you.</p>
    circle: 1
    goal: 10
- _id: w10SealABuilding
  name: Seal a Building
  type: ancientWorking
  img: systems/sorceries/icons/ancient/locked-fortress.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>Shut a room or a house against one kind of trespass: far sight, teleporting, or a breed of spirit.</p>
    circle: 1
    goal: 10
- _id: w10RaiseAWorkfor
  name: Raise a Workforce
  type: ancientWorking
  img: systems/sorceries/icons/ancient/shambling-zombie.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>Put a Size 3 group of machines or corpses on its feet, or about twelve dead with small improvements.</p>
    circle: 1
    goal: 10
- _id: w15UpgradeToTheF
  name: Upgrade to the First Circle
  type: ancientWorking
  img: systems/sorceries/icons/ancient/upgrade.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>One of your schools, a Circle below this, learns to reach a village at once. You can still cast it small.</p>
    circle: 1
    goal: 15
    outcome: upgrade
- _id: w05Permanence100
  name: Permanence 1
  type: ancientWorking
  img: systems/sorceries/icons/ancient/infinity.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>Nail a spell to the world, with no aspect above 1. You need not know its school, and only another Working
      can touch it.</p>
    circle: 1
    goal: 5
    aspect: 1
- _id: w10Permanence200
  name: Permanence 2
  type: ancientWorking
  img: systems/sorceries/icons/ancient/infinity.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>Nail a spell to the world, with no aspect above 2. You need not know its school, and only another Working
      can touch it.</p>
    circle: 1
    goal: 10
    aspect: 2
- _id: w15Permanence300
  name: Permanence 3
  type: ancientWorking
  img: systems/sorceries/icons/ancient/infinity.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>Nail a spell to the world, with no aspect above 3, boosted as far as the First Circle. You need not know
      its school, and only another Working can touch it.</p>
    circle: 1
    goal: 15
    aspect: 3
- _id: w05OneDotRitual0
  name: One-Dot Ritual
  type: ancientWorking
  img: systems/sorceries/icons/ancient/candles.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>Do by force what a hedge magician does by craft: any one-dot ritual from the fourth chapter of <em>Sorcerer
      Revised</em>.</p>
    circle: 1
    goal: 5
- _id: w10TwoDotRitual0
  name: Two-Dot Ritual
  type: ancientWorking
  img: systems/sorceries/icons/ancient/candles.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>Do by force what a hedge magician does by craft: any two-dot ritual from the fourth chapter of <em>Sorcerer
      Revised</em>.</p>
    circle: 1
    goal: 10
- _id: w15ThreeDotRitua
  name: Three-Dot Ritual
  type: ancientWorking
  img: systems/sorceries/icons/ancient/candles.svg
  folder: folderFirstCircl
  system:
    description: >-
      <p>Do by force what a hedge magician does by craft: any three-dot ritual from the fourth chapter of <em>Sorcerer
      Revised</em>.</p>
    circle: 1
    goal: 15
