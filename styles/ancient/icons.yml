ground: ["#1d2b22", "#070c09"]
inks:
  - ["#ffe9a8", "#c08a2a"] # brass
  - ["#c8ffb0", "#22c86a"] # green flame
scale: 0.76
glow: 0.45
