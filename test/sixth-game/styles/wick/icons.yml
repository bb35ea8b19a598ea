ground: ["#3d220c", "#140a03"]
inks:
  - ["#ffe9c7", "#ff9f2e"]
scale: 0.76
glow: 0.5
