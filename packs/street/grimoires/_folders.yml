- _id: folderCaretaker0
  name: The Caretaker's Log
  color: "#1f6f5c"
- _id: folderDemand0000
  name: Final Demand
  color: "#a3243b"
- _id: folderDeadAir000
  name: Dead Air
  color: "#7a1257"
