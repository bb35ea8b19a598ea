- _id: folderFirstCircl
  name: First Circle
  color: "#1d5c38"
  sort: 1
- _id: folderSecondCirc
  name: Second Circle
  color: "#1d5c38"
  sort: 2
- _id: folderThirdCircl
  name: Third Circle
  color: "#1d5c38"
  sort: 3
- _id: folderVariable00
  name: Variable
  color: "#1d5c38"
  sort: 4
- _id: folderCrafting00
  name: Crafting
  color: "#1d5c38"
  sort: 5
