- _id: w30AlterTheCosmo
  name: Alter the Cosmos
  type: ancientWorking
  img: systems/sorceries/icons/ancient/galaxy.svg
  folder: folderVariable00
  system:
    description: >-
      <p>One quiet amendment to the rules of everything. The GM sets the Circle and the goal; those here are a place
      to start.</p>
    circle: 2
    goal: 30
- _id: w20Resurrection0
  name: Resurrection
  type: ancientWorking
  img: systems/sorceries/icons/ancient/ankh.svg
  folder: folderVariable00
  system:
    description: >-
      <p>A reasonably whole body lives again, with no health levels left and one dot less of Stamina. With only one
      dot to give, it fails. The Exalted return as mortals. The GM sets the Circle and the goal by who they were.</p>
    circle: 2
    goal: 20
    outcome: resurrection
- _id: w05ConvertReagen
  name: Convert Reagent
  type: ancientWorking
  img: systems/sorceries/icons/ancient/cauldron.svg
  folder: folderVariable00
  system:
    description: >-
      <p>Turn one mundane reagent, or one of its concepts, into another. The GM sets the goal. Pass it by 3 for a
      distant relation of what you wanted, and by 5 for a close one.</p>
    circle: 1
    goal: 5
    outcome: convert
- _id: w10CreateMagicRe
  name: Create Magic Reagent
  type: ancientWorking
  img: systems/sorceries/icons/ancient/potion-ball.svg
  folder: folderVariable00
  system:
    description: >-
      <p>Boil something ordinary down until it is magical. The GM sets the goal. Pass it by 3 for a distant relation
      of what you wanted, and by 5 for a close one.</p>
    circle: 1
    goal: 10
    outcome: create
