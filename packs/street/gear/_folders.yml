- _id: folderWeapons000
  name: Weapons
  color: "#a3243b"
- _id: folderGear000000
  name: Gear
  color: "#1f6f5c"
