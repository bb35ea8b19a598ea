- _id: itBoathook000000
  name: Boathook
  type: awakeningItem
  img: systems/sorceries/icons/awakening/harpoon-trident.svg
  folder: folderItems00000
  system:
    description: <p>Seven feet of ash with an iron beak. It has pulled out more people than it has pushed in.</p>
    damage: 1
- _id: itWatchmansSword
  name: Watchman's Sword
  type: awakeningItem
  img: systems/sorceries/icons/awakening/broadsword.svg
  folder: folderItems00000
  system:
    description: <p>Issued, signed for and never sharpened. Drawing it turns a quarrel into a matter for the magistrate.</p>
    damage: 1
- _id: itFoundryHammer0
  name: Foundry Hammer
  type: awakeningItem
  img: systems/sorceries/icons/awakening/flat-hammer.svg
  folder: folderItems00000
  system:
    description: <p>Made for breaking moulds. Anyone can see that you could kill with it, and talks to you accordingly.</p>
    damage: 2
- _id: itDebtorsCollar0
  name: Debtor's Collar
  type: awakeningItem
  img: systems/sorceries/icons/awakening/spiked-collar.svg
  folder: folderItems00000
  system:
    description:
      <p>Soft pewter, stamped with a sum. You could bend it off with your hands, and then you would be a thief
      as well.</p>
    modifier: -2
    attribute: audacity
    always: true
- _id: itBorrowedSignet
  name: Borrowed Signet
  type: awakeningItem
  img: systems/sorceries/icons/awakening/ring.svg
  folder: folderItems00000
  system:
    description: <p>It opens doors wherever its owner is feared. Its owner has begun to ask where it is.</p>
    modifier: 2
    attribute: legend
- _id: itDeadMansAlmana
  name: Dead Man's Almanac
  type: awakeningItem
  img: systems/sorceries/icons/awakening/open-book.svg
  folder: folderItems00000
  system:
    description: <p>Tides, feast days, and in the margins who paid whom. The last entry is for next week.</p>
    modifier: 2
    attribute: resourcefulness
- _id: itCrackedHandbel
  name: Cracked Handbell
  type: awakeningItem
  img: systems/sorceries/icons/awakening/ringing-bell.svg
  folder: folderItems00000
  system:
    description: <p>It hums when magic is near, including yours, including when you are hiding.</p>
    modifier: 2
    attribute: iq
- _id: itBadlySetLeg000
  name: Badly Set Leg
  type: awakeningItem
  img: systems/sorceries/icons/awakening/broken-bone.svg
  folder: folderItems00000
  system:
    description: <p>It forecasts rain and loses races. You know exactly whose fault it was.</p>
    modifier: -2
    attribute: nerve
- _id: itPocketfulOfAsh
  name: Pocketful of Ash
  type: awakeningItem
  img: systems/sorceries/icons/awakening/dust-cloud.svg
  folder: folderItems00000
  system:
    description: <p>Raked from the baker's oven each dawn. It goes in the eyes, and the fist follows.</p>
    carries:
      - name: Ash in the eyes
        img: systems/sorceries/icons/core/sight-disabled.svg
        trigger: hit
        unit: rounds
        amount: "2"
        changes:
          - { path: system.modifiers.attacks, by: -2 }
- _id: itEelNet00000000
  name: Leaded Net
  type: awakeningItem
  img: systems/sorceries/icons/awakening/fishing-net.svg
  folder: folderItems00000
  system:
    description: <p>Hemmed with lead, and never quite dry. Whatever struggles in it is held the better.</p>
    carries:
      - name: Tangled
        img: systems/sorceries/icons/awakening/fishing-net.svg
        trigger: hit
        unit: scene
        save: nerve9
        changes:
          - { path: system.modifiers.defence, by: -2 }
