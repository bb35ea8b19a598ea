- _id: afMothFriend0000
  name: Moth Friend
  type: awakeningAffinity
  img: systems/sorceries/icons/awakening/butterfly.svg
  folder: folderAffinities
  system:
    description: <p>Moths come to you with what they overheard by other people's candles. They are vague about names.</p>
    modifier: 2
    attribute: resourcefulness
- _id: afEasilyOverlook
  name: Easily Overlooked
  type: awakeningAffinity
  img: systems/sorceries/icons/awakening/hood.svg
  folder: folderAffinities
  system:
    description: <p>Once you stand still, eyes slide off you. It also happens when you are waiting to be served.</p>
    modifier: 2
    opposing: -2
- _id: afTasteOfLies000
  name: Taste of Lies
  type: awakeningAffinity
  img: systems/sorceries/icons/awakening/tongue.svg
  folder: folderAffinities
  system:
    description: <p>A lie told to your face tastes of pennies. Kind ones taste the same.</p>
    modifier: 2
    attribute: audacity
- _id: afTheRiverKnowsY
  name: The River Knows You
  type: awakeningAffinity
  img: systems/sorceries/icons/awakening/big-wave.svg
  folder: folderAffinities
  system:
    description: <p>Water is slow to drown you and quick to bring you things. Not all were lost by accident.</p>
    modifier: 4
    attribute: nerve
