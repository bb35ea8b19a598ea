ground: ["#f7edd3", "#d6bf8e"]
inks:
  - ["#3a2c20", "#1c140d"] # iron gall
  - ["#9c2f1c", "#6b1a0f"] # rubric
  - ["#27467a", "#15294d"] # woad
scale: 0.76
glow: 0
