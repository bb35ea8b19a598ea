_id: tbNamesInTheCity
name: Names in the City
img: systems/sorceries/icons/ancient/scroll-unfurled.svg
formula: 1d48
replacement: true
displayRoll: true
results:
  - { _id: tbNamesInTheR000, type: text, name: Absalom Tull, range: [1, 1], weight: 1 }
  - { _id: tbNamesInTheR001, type: text, name: Blodwen Scrope, range: [2, 2], weight: 1 }
  - { _id: tbNamesInTheR002, type: text, name: Caspian Ogunbanjo, range: [3, 3], weight: 1 }
  - { _id: tbNamesInTheR003, type: text, name: Delphinia Marrable, range: [4, 4], weight: 1 }
  - { _id: tbNamesInTheR004, type: text, name: Enoch Spargo, range: [5, 5], weight: 1 }
  - { _id: tbNamesInTheR005, type: text, name: Fereshteh Quennell, range: [6, 6], weight: 1 }
  - { _id: tbNamesInTheR006, type: text, name: Gethin Sallowby, range: [7, 7], weight: 1 }
  - { _id: tbNamesInTheR007, type: text, name: Hepzibah Nnadozie, range: [8, 8], weight: 1 }
  - { _id: tbNamesInTheR008, type: text, name: Idris Culpepper, range: [9, 9], weight: 1 }
  - { _id: tbNamesInTheR009, type: text, name: Jocasta Threlfall, range: [10, 10], weight: 1 }
  - { _id: tbNamesInTheR010, type: text, name: Kojo Stainforth, range: [11, 11], weight: 1 }
  - { _id: tbNamesInTheR011, type: text, name: Leocadia Firth, range: [12, 12], weight: 1 }
  - { _id: tbNamesInTheR012, type: text, name: Mirabeau Tarbuck, range: [13, 13], weight: 1 }
  - { _id: tbNamesInTheR013, type: text, name: Nilufar Ollerton, range: [14, 14], weight: 1 }
  - { _id: tbNamesInTheR014, type: text, name: Obadiah Szeto, range: [15, 15], weight: 1 }
  - { _id: tbNamesInTheR015, type: text, name: Phyllida Gaunce, range: [16, 16], weight: 1 }
  - { _id: tbNamesInTheR016, type: text, name: Quillon Akintola, range: [17, 17], weight: 1 }
  - { _id: tbNamesInTheR017, type: text, name: Rosalba Twyford, range: [18, 18], weight: 1 }
  - { _id: tbNamesInTheR018, type: text, name: Septimus Dhillon, range: [19, 19], weight: 1 }
  - { _id: tbNamesInTheR019, type: text, name: Tamsin Okereke, range: [20, 20], weight: 1 }
  - { _id: tbNamesInTheR020, type: text, name: Ulric Pettifer, range: [21, 21], weight: 1 }
  - { _id: tbNamesInTheR021, type: text, name: Valmai Mazur, range: [22, 22], weight: 1 }
  - { _id: tbNamesInTheR022, type: text, name: Wilbur Anand, range: [23, 23], weight: 1 }
  - { _id: tbNamesInTheR023, type: text, name: Xiomara Blount, range: [24, 24], weight: 1 }
  - { _id: tbNamesInTheR024, type: text, name: Yevgenia Tapsell, range: [25, 25], weight: 1 }
  - { _id: tbNamesInTheR025, type: text, name: Zebedee Lascar, range: [26, 26], weight: 1 }
  - { _id: tbNamesInTheR026, type: text, name: Auntie Verdigris, range: [27, 27], weight: 1 }
  - { _id: tbNamesInTheR027, type: text, name: Deacon Wattage, range: [28, 28], weight: 1 }
  - { _id: tbNamesInTheR028, type: text, name: Mister Lammastide, range: [29, 29], weight: 1 }
  - { _id: tbNamesInTheR029, type: text, name: Nurse Iodine, range: [30, 30], weight: 1 }
  - { _id: tbNamesInTheR030, type: text, name: Half-Past Harriet, range: [31, 31], weight: 1 }
  - { _id: tbNamesInTheR031, type: text, name: Two-Shadows Kemal, range: [32, 32], weight: 1 }
  - { _id: tbNamesInTheR032, type: text, name: Little Solder, range: [33, 33], weight: 1 }
  - { _id: tbNamesInTheR033, type: text, name: The Widow Ampersand, range: [34, 34], weight: 1 }
  - { _id: tbNamesInTheR034, type: text, name: Saint Kerbstone, range: [35, 35], weight: 1 }
  - { _id: tbNamesInTheR035, type: text, name: Corporal Smuts, range: [36, 36], weight: 1 }
  - { _id: tbNamesInTheR036, type: text, name: Madame Overdraft, range: [37, 37], weight: 1 }
  - { _id: tbNamesInTheR037, type: text, name: Canal Street Lazarus, range: [38, 38], weight: 1 }
  - { _id: tbNamesInTheR038, type: text, name: Doctor Lychgate, range: [39, 39], weight: 1 }
  - { _id: tbNamesInTheR039, type: text, name: Posy Ninefingers, range: [40, 40], weight: 1 }
  - { _id: tbNamesInTheR040, type: text, name: Brother Kerosene, range: [41, 41], weight: 1 }
  - { _id: tbNamesInTheR041, type: text, name: Closing-Time Loveday, range: [42, 42], weight: 1 }
  - { _id: tbNamesInTheR042, type: text, name: Uncle Scaffold, range: [43, 43], weight: 1 }
  - { _id: tbNamesInTheR043, type: text, name: The Voice Next Door, range: [44, 44], weight: 1 }
  - { _id: tbNamesInTheR044, type: text, name: Ossuary Joan, range: [45, 45], weight: 1 }
  - { _id: tbNamesInTheR045, type: text, name: Gasworks Gideon, range: [46, 46], weight: 1 }
  - { _id: tbNamesInTheR046, type: text, name: Miss Meridian, range: [47, 47], weight: 1 }
  - { _id: tbNamesInTheR047, type: text, name: Cousin Dampcourse, range: [48, 48], weight: 1 }
