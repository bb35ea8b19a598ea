_id: scSummoningAndWa
name: Summoning and Warding
type: ancientSchool
img: systems/sorceries/icons/ancient/magic-portal.svg
system:
  description: >-
    <p>Call a thing by its name, or draw a line that it cannot cross.</p> <p>What you call arrives in the open, on
    something that will bear its weight; it can wear a corpse or a machine instead. For a ward, pick as targets those
    whom it is against. Usurping borrows a standing enchantment, even a Working, for the Duration, and never weakens
    it.</p>
  rows:
    - { aspect: Summons, level: 1, text: "Vermin, or a wisp", effect: summons, amount: 1 }
    - { aspect: Summons, level: 2, text: "A hound, or a faint ghost", effect: summons, amount: 2 }
    - { aspect: Summons, level: 3, text: "A person, or a walking corpse", effect: summons, amount: 3 }
    - { aspect: Summons, level: 4, text: A lesser demon or elemental, effect: summons, amount: 4 }
    - { aspect: Summons, level: 5, text: "A named demon, or a small god", effect: summons, amount: 5 }
    - { aspect: Summons, level: 6, text: Something with worshippers, effect: summons, amount: 6 }
    - { aspect: Binding, level: 0, text: It does as it pleases }
    - { aspect: Binding, level: 1, text: It won't attack you }
    - { aspect: Binding, level: 2, text: It answers truly }
    - { aspect: Binding, level: 3, text: It does one task }
    - { aspect: Binding, level: 4, text: "It serves, to the letter" }
    - { aspect: Binding, level: 5, text: It serves in good faith }
    - { aspect: Binding, level: 6, text: It would die for you }
    - { aspect: Ward, level: 1, text: They lose one die against you, effect: ward, amount: 1 }
    - { aspect: Ward, level: 2, text: They lose two dice against you, effect: ward, amount: 2 }
    - { aspect: Ward, level: 3, text: They lose three dice against you, effect: ward, amount: 3 }
    - { aspect: Ward, level: 4, text: They lose four dice against you, effect: ward, amount: 4 }
    - { aspect: Ward, level: 5, text: They lose five dice against you, effect: ward, amount: 5 }
    - { aspect: Ward, level: 6, text: They lose six dice against you, effect: ward, amount: 6 }
    - { aspect: Targets, level: 0, text: One }
    - { aspect: Targets, level: 1, text: "One, picked out of a crowd or a clinch", effect: targets, amount: 1 }
    - { aspect: Targets, level: 2, text: Two, effect: targets, amount: 2 }
    - { aspect: Targets, level: 3, text: Three, effect: targets, amount: 3 }
    - { aspect: Targets, level: 4, text: Four, effect: targets, amount: 4 }
    - { aspect: Targets, level: 5, text: Five, effect: targets, amount: 5 }
    - { aspect: Targets, level: 6, text: Six, effect: targets, amount: 6 }
    - { aspect: Duration, level: 0, text: An instant }
    - { aspect: Duration, level: 1, text: Ten minutes, effect: minutes, amount: 10 }
    - { aspect: Duration, level: 2, text: A scene, effect: hours, amount: 1 }
    - { aspect: Duration, level: 3, text: A day, effect: days, amount: 1 }
    - { aspect: Duration, level: 4, text: A week, effect: days, amount: 7 }
    - { aspect: Duration, level: 5, text: A month, effect: days, amount: 30 }
    - { aspect: Duration, level: 6, text: "Indefinite, for 1 committed Willpower", effect: indefinite }
    - {
        aspect: Warding circle,
        level: 1,
        text: They cannot cross without beating your successes. Needs Ability 3,
        effect: circle,
      }
    - { aspect: Usurp, level: 3, text: A standing enchantment takes you for its owner, effect: usurp }
