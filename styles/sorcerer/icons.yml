ground: ["#1c1516", "#050505"]
inks:
  - ["#ff4a3d", "#b3081b"] # blood
  - ["#ffffff", "#c9c2ba"] # bone
scale: 0.8
glow: 0
