- _id: angelVigil000000
  name: Vigil
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/angel-wings.svg
  system:
    description:
      <p>It stands behind you, and whatever a demon sends meets it first. Power is added to defence against any
      ability.</p>
    effect: protection
  folder: folderAngels0000
- _id: angelMercy000000
  name: Mercy
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/dove.svg
  system:
    description: <p>A cool hand on the wound. Lasting penalties up to its Power are lifted, and the scar stays as a reminder.</p>
    effect: vitality
  folder: folderAngels0000
- _id: angelWitness0000
  name: Witness
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/sunbeams.svg
  system:
    description: <p>It sees the last cruel thing that was done in a place, and who looked away.</p>
    effect: perception
  folder: folderAngels0000
- _id: angelAwe00000000
  name: Awe
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/holy-symbol.svg
  system:
    description: <p>It lets a little of its real face show. Whoever sees it stops what they were doing.</p>
    effect: confuse
  folder: folderAngels0000
- _id: angelForbid00000
  name: Forbid
  type: sorcererAbility
  img: systems/sorceries/icons/sorcerer/angel-outfit.svg
  system:
    description: <p>It says no. Said once, the feet obey; twice, the hands; three times, all the rest.</p>
    effect: hold
  folder: folderAngels0000
