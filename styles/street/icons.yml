ground: ["#262a35", "#08090d"]
inks:
  - ["#ff9ad5", "#ff2a93"] # hot pink
  - ["#a3f7ff", "#12c4f0"] # cyan
  - ["#ffe08f", "#ff9a14"] # amber
  - ["#e2ff8f", "#72e61c"] # acid green
scale: 0.76
glow: 0.6
