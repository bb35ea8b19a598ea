- _id: folderReagents00
  name: Reagents
  color: "#755008"
- _id: folderArms000000
  name: Weapons
  color: "#755008"
- _id: folderAncientKit
  name: Gear
  color: "#755008"
