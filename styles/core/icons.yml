ground: ["#3a3646", "#14121a"]
inks:
  - ["#fff3d6", "#f0b95a"] # candle
  - ["#e3f4ff", "#7fbfee"] # ice
  - ["#f6e3ff", "#c393ee"] # violet
scale: 0.78
glow: 0.3
