_id: strangersOq00000
name: Names of Strangers
img: systems/sorceries/icons/openquest/hooded-figure.svg
formula: 1d40
replacement: true
displayRoll: true
results:
  - { _id: strangers0000001, type: text, name: Abner Scuttle, description: "", range: [1, 1], weight: 1 }
  - { _id: strangers0000002, type: text, name: Avice Godwit, description: "", range: [2, 2], weight: 1 }
  - { _id: strangers0000003, type: text, name: Barnard Creel, description: "", range: [3, 3], weight: 1 }
  - { _id: strangers0000004, type: text, name: Bathsheba Loach, description: "", range: [4, 4], weight: 1 }
  - { _id: strangers0000005, type: text, name: Colman Gannet, description: "", range: [5, 5], weight: 1 }
  - { _id: strangers0000006, type: text, name: Constance Withy, description: "", range: [6, 6], weight: 1 }
  - { _id: strangers0000007, type: text, name: Crispin Dabchick, description: "", range: [7, 7], weight: 1 }
  - { _id: strangers0000008, type: text, name: Dorcas Limekiln, description: "", range: [8, 8], weight: 1 }
  - { _id: strangers0000009, type: text, name: Ebbe Tarbrush, description: "", range: [9, 9], weight: 1 }
  - { _id: strangers0000010, type: text, name: Eudora Smelt, description: "", range: [10, 10], weight: 1 }
  - { _id: strangers0000011, type: text, name: Fulke Bodkin, description: "", range: [11, 11], weight: 1 }
  - { _id: strangers0000012, type: text, name: Gervase Mallow, description: "", range: [12, 12], weight: 1 }
  - { _id: strangers0000013, type: text, name: Godeleva Sprat, description: "", range: [13, 13], weight: 1 }
  - { _id: strangers0000014, type: text, name: Hamo Skimmer, description: "", range: [14, 14], weight: 1 }
  - { _id: strangers0000015, type: text, name: Hawise Conduit, description: "", range: [15, 15], weight: 1 }
  - { _id: strangers0000016, type: text, name: Idony Bittern, description: "", range: [16, 16], weight: 1 }
  - { _id: strangers0000017, type: text, name: Ivo Pottle, description: "", range: [17, 17], weight: 1 }
  - { _id: strangers0000018, type: text, name: Jocosa Wherry, description: "", range: [18, 18], weight: 1 }
  - { _id: strangers0000019, type: text, name: Joachim Firkin, description: "", range: [19, 19], weight: 1 }
  - { _id: strangers0000020, type: text, name: Keziah Hawser, description: "", range: [20, 20], weight: 1 }
  - { _id: strangers0000021, type: text, name: Lambert Gunwale, description: "", range: [21, 21], weight: 1 }
  - { _id: strangers0000022, type: text, name: Lettice Harbottle, description: "", range: [22, 22], weight: 1 }
  - { _id: strangers0000023, type: text, name: Mabyn Cockle, description: "", range: [23, 23], weight: 1 }
  - { _id: strangers0000024, type: text, name: Mauger Fardel, description: "", range: [24, 24], weight: 1 }
  - { _id: strangers0000025, type: text, name: Nahum Gimlet, description: "", range: [25, 25], weight: 1 }
  - { _id: strangers0000026, type: text, name: Nesta Samphire, description: "", range: [26, 26], weight: 1 }
  - { _id: strangers0000027, type: text, name: Osbert Winkle, description: "", range: [27, 27], weight: 1 }
  - { _id: strangers0000028, type: text, name: Osanna Teasel, description: "", range: [28, 28], weight: 1 }
  - { _id: strangers0000029, type: text, name: Peregrine Dredge, description: "", range: [29, 29], weight: 1 }
  - { _id: strangers0000030, type: text, name: Quenby Hassock, description: "", range: [30, 30], weight: 1 }
  - { _id: strangers0000031, type: text, name: Ranulf Skillet, description: "", range: [31, 31], weight: 1 }
  - { _id: strangers0000032, type: text, name: Rohese Capstan, description: "", range: [32, 32], weight: 1 }
  - { _id: strangers0000033, type: text, name: Sabeth Mizzen, description: "", range: [33, 33], weight: 1 }
  - { _id: strangers0000034, type: text, name: Saladin Crouch, description: "", range: [34, 34], weight: 1 }
  - { _id: strangers0000035, type: text, name: Thirza Noggin, description: "", range: [35, 35], weight: 1 }
  - { _id: strangers0000036, type: text, name: Uctred Spindle, description: "", range: [36, 36], weight: 1 }
  - { _id: strangers0000037, type: text, name: Urith Cobweb, description: "", range: [37, 37], weight: 1 }
  - { _id: strangers0000038, type: text, name: Wystan Sprigg, description: "", range: [38, 38], weight: 1 }
  - { _id: strangers0000039, type: text, name: Ysolt Marlin, description: "", range: [39, 39], weight: 1 }
  - { _id: strangers0000040, type: text, name: Zillah Turnpike, description: "", range: [40, 40], weight: 1 }
