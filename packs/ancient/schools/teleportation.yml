_id: scTeleportation0
name: Teleportation
type: ancientSchool
img: systems/sorceries/icons/ancient/teleport.svg
system:
  description: >-
    <p>Here and there are the same place, badly folded.</p> <p>The mundane go where they are sent. A magical being
    who sees it coming may resist.</p>
  resist: magical
  rows:
    - { aspect: Distance, level: 1, text: Across a room }
    - { aspect: Distance, level: 2, text: Down the street }
    - { aspect: Distance, level: 3, text: Across a city }
    - { aspect: Distance, level: 4, text: Across a country }
    - { aspect: Distance, level: 5, text: Anywhere in the world }
    - { aspect: Distance, level: 6, text: Into another realm }
    - { aspect: Destination, level: 0, text: Somewhere you can see }
    - { aspect: Destination, level: 1, text: Somewhere you have lived }
    - { aspect: Destination, level: 2, text: Somewhere you have been }
    - { aspect: Destination, level: 3, text: Somewhere in a photograph }
    - { aspect: Destination, level: 4, text: Somewhere described to you }
    - { aspect: Destination, level: 5, text: Beside a person you know }
    - { aspect: Destination, level: 6, text: Wherever the thing you need is }
    - { aspect: Load, level: 0, text: What fits in a hand }
    - { aspect: Load, level: 1, text: A person and their pack }
    - { aspect: Load, level: 2, text: A motorbike }
    - { aspect: Load, level: 3, text: A car }
    - { aspect: Load, level: 4, text: A bus }
    - { aspect: Load, level: 5, text: A house }
    - { aspect: Load, level: 6, text: A ship }
    - { aspect: Range, level: 0, text: Touch }
    - { aspect: Range, level: 1, text: Across a room }
    - { aspect: Range, level: 2, text: Down the street }
    - { aspect: Range, level: 3, text: As far as you can see }
    - { aspect: Range, level: 4, text: Across a city }
    - { aspect: Range, level: 5, text: Across a country }
    - { aspect: Range, level: 6, text: Anywhere in the world }
    - { aspect: Targets, level: 0, text: One }
    - { aspect: Targets, level: 1, text: "One, picked out of a crowd or a clinch", effect: targets, amount: 1 }
    - { aspect: Targets, level: 2, text: Two, effect: targets, amount: 2 }
    - { aspect: Targets, level: 3, text: Three, effect: targets, amount: 3 }
    - { aspect: Targets, level: 4, text: Four, effect: targets, amount: 4 }
    - { aspect: Targets, level: 5, text: Five, effect: targets, amount: 5 }
    - { aspect: Targets, level: 6, text: Six, effect: targets, amount: 6 }
