_id: strangers0000000
name: Strangers' Names
img: systems/sorceries/icons/sorcerer/rolling-dices.svg
formula: 1d48
replacement: true
displayRoll: true
results:
  - { _id: row0000000000001, type: text, name: Lenny Scarrow, description: "", range: [1, 1], weight: 1 }
  - { _id: row0000000000002, type: text, name: Bernadette Hoyle, description: "", range: [2, 2], weight: 1 }
  - { _id: row0000000000003, type: text, name: Barry Okwuosa, description: "", range: [3, 3], weight: 1 }
  - { _id: row0000000000004, type: text, name: Irene Maddox, description: "", range: [4, 4], weight: 1 }
  - { _id: row0000000000005, type: text, name: Vikram Sandhu, description: "", range: [5, 5], weight: 1 }
  - { _id: row0000000000006, type: text, name: Connie Brabazon, description: "", range: [6, 6], weight: 1 }
  - { _id: row0000000000007, type: text, name: Wendell Pruitt, description: "", range: [7, 7], weight: 1 }
  - { _id: row0000000000008, type: text, name: Magda Szalai, description: "", range: [8, 8], weight: 1 }
  - { _id: row0000000000009, type: text, name: Terrence Loomis, description: "", range: [9, 9], weight: 1 }
  - { _id: row0000000000010, type: text, name: Philippa Scudder, description: "", range: [10, 10], weight: 1 }
  - { _id: row0000000000011, type: text, name: Enzo Tarantelli, description: "", range: [11, 11], weight: 1 }
  - { _id: row0000000000012, type: text, name: Noreen Fairweather, description: "", range: [12, 12], weight: 1 }
  - { _id: row0000000000013, type: text, name: Clement Boateng, description: "", range: [13, 13], weight: 1 }
  - { _id: row0000000000014, type: text, name: Paulette Teague, description: "", range: [14, 14], weight: 1 }
  - { _id: row0000000000015, type: text, name: Grigor Tolliver, description: "", range: [15, 15], weight: 1 }
  - { _id: row0000000000016, type: text, name: Maureen Stroud, description: "", range: [16, 16], weight: 1 }
  - { _id: row0000000000017, type: text, name: Otis Vandermeer, description: "", range: [17, 17], weight: 1 }
  - { _id: row0000000000018, type: text, name: Lupe Carranza, description: "", range: [18, 18], weight: 1 }
  - { _id: row0000000000019, type: text, name: Neville Ostrow, description: "", range: [19, 19], weight: 1 }
  - { _id: row0000000000020, type: text, name: Thandi Mokoena, description: "", range: [20, 20], weight: 1 }
  - { _id: row0000000000021, type: text, name: Ray Dombrowski, description: "", range: [21, 21], weight: 1 }
  - { _id: row0000000000022, type: text, name: Muriel Lockyer, description: "", range: [22, 22], weight: 1 }
  - { _id: row0000000000023, type: text, name: Amos Tillery, description: "", range: [23, 23], weight: 1 }
  - { _id: row0000000000024, type: text, name: Sunita Raval, description: "", range: [24, 24], weight: 1 }
  - { _id: row0000000000025, type: text, name: Conrad Bellweather, description: "", range: [25, 25], weight: 1 }
  - { _id: row0000000000026, type: text, name: Gloria Nakashima, description: "", range: [26, 26], weight: 1 }
  - { _id: row0000000000027, type: text, name: Dennis Garrity, description: "", range: [27, 27], weight: 1 }
  - { _id: row0000000000028, type: text, name: Ludmila Horak, description: "", range: [28, 28], weight: 1 }
  - { _id: row0000000000029, type: text, name: Errol Lafontant, description: "", range: [29, 29], weight: 1 }
  - { _id: row0000000000030, type: text, name: Winifred Sloat, description: "", range: [30, 30], weight: 1 }
  - { _id: row0000000000031, type: text, name: Karim Haddadi, description: "", range: [31, 31], weight: 1 }
  - { _id: row0000000000032, type: text, name: Joyce Pendergast, description: "", range: [32, 32], weight: 1 }
  - { _id: row0000000000033, type: text, name: Milo Trask, description: "", range: [33, 33], weight: 1 }
  - { _id: row0000000000034, type: text, name: Concetta Rizzo, description: "", range: [34, 34], weight: 1 }
  - { _id: row0000000000035, type: text, name: Alvin Yoshida, description: "", range: [35, 35], weight: 1 }
  - { _id: row0000000000036, type: text, name: Brenda Kettleby, description: "", range: [36, 36], weight: 1 }
  - { _id: row0000000000037, type: text, name: Horace Dlamini, description: "", range: [37, 37], weight: 1 }
  - { _id: row0000000000038, type: text, name: Yvonne Delacorte, description: "", range: [38, 38], weight: 1 }
  - { _id: row0000000000039, type: text, name: Stanley Rusk, description: "", range: [39, 39], weight: 1 }
  - { _id: row0000000000040, type: text, name: Farida Osmani, description: "", range: [40, 40], weight: 1 }
  - { _id: row0000000000041, type: text, name: Doyle McAteer, description: "", range: [41, 41], weight: 1 }
  - { _id: row0000000000042, type: text, name: Edwina Pask, description: "", range: [42, 42], weight: 1 }
  - { _id: row0000000000043, type: text, name: Nestor Quiroga, description: "", range: [43, 43], weight: 1 }
  - { _id: row0000000000044, type: text, name: Sheila Overbury, description: "", range: [44, 44], weight: 1 }
  - { _id: row0000000000045, type: text, name: Walt Hennigan, description: "", range: [45, 45], weight: 1 }
  - { _id: row0000000000046, type: text, name: Agnieszka Bor, description: "", range: [46, 46], weight: 1 }
  - { _id: row0000000000047, type: text, name: Cyril Nettleship, description: "", range: [47, 47], weight: 1 }
  - { _id: row0000000000048, type: text, name: Lorna Spivey, description: "", range: [48, 48], weight: 1 }
