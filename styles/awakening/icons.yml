ground: ["#232a5c", "#090b22"]
inks:
  - ["#fff0bd", "#d9a437"] # gold
  - ["#f2f4ff", "#a5b0e6"] # moonlight
scale: 0.74
glow: 0.3
