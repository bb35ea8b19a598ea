_id: tbNamesOnTheRoad
name: Names on the Road
img: systems/sorceries/icons/awakening/quill-ink.svg
formula: 1d48
replacement: true
displayRoll: true
results:
  - { _id: tbNamesRoadRow01, type: text, name: Annot Withybed, description: "", range: [1, 1], weight: 1 }
  - { _id: tbNamesRoadRow02, type: text, name: Botolph Withern, description: "", range: [2, 2], weight: 1 }
  - { _id: tbNamesRoadRow03, type: text, name: Cecily Slubber, description: "", range: [3, 3], weight: 1 }
  - { _id: tbNamesRoadRow04, type: text, name: Dorrit Heronshaw, description: "", range: [4, 4], weight: 1 }
  - { _id: tbNamesRoadRow05, type: text, name: Elspeth Garlick, description: "", range: [5, 5], weight: 1 }
  - { _id: tbNamesRoadRow06, type: text, name: Fremund Osier, description: "", range: [6, 6], weight: 1 }
  - { _id: tbNamesRoadRow07, type: text, name: Gamel Rushworth, description: "", range: [7, 7], weight: 1 }
  - { _id: tbNamesRoadRow08, type: text, name: Hextilda Moorhen, description: "", range: [8, 8], weight: 1 }
  - { _id: tbNamesRoadRow09, type: text, name: Ilbert Glasswort, description: "", range: [9, 9], weight: 1 }
  - { _id: tbNamesRoadRow10, type: text, name: Jennet Coracle, description: "", range: [10, 10], weight: 1 }
  - { _id: tbNamesRoadRow11, type: text, name: Kenelm Reedling, description: "", range: [11, 11], weight: 1 }
  - { _id: tbNamesRoadRow12, type: text, name: Lavinia Furlong, description: "", range: [12, 12], weight: 1 }
  - { _id: tbNamesRoadRow13, type: text, name: Merryn Tolley, description: "", range: [13, 13], weight: 1 }
  - { _id: tbNamesRoadRow14, type: text, name: Noadiah Weirside, description: "", range: [14, 14], weight: 1 }
  - { _id: tbNamesRoadRow15, type: text, name: Osyth Blackthorn, description: "", range: [15, 15], weight: 1 }
  - { _id: tbNamesRoadRow16, type: text, name: Pascoe Lugg, description: "", range: [16, 16], weight: 1 }
  - { _id: tbNamesRoadRow17, type: text, name: Quintilla Fleabane, description: "", range: [17, 17], weight: 1 }
  - { _id: tbNamesRoadRow18, type: text, name: Richenda Sluiceman, description: "", range: [18, 18], weight: 1 }
  - { _id: tbNamesRoadRow19, type: text, name: Sidony Cowslip, description: "", range: [19, 19], weight: 1 }
  - { _id: tbNamesRoadRow20, type: text, name: Thurstan Eyot, description: "", range: [20, 20], weight: 1 }
  - { _id: tbNamesRoadRow21, type: text, name: Ursel Gleaner, description: "", range: [21, 21], weight: 1 }
  - { _id: tbNamesRoadRow22, type: text, name: Vashti Comfrey, description: "", range: [22, 22], weight: 1 }
  - { _id: tbNamesRoadRow23, type: text, name: Wulmar Whinchat, description: "", range: [23, 23], weight: 1 }
  - { _id: tbNamesRoadRow24, type: text, name: Ymanie Fallowfield, description: "", range: [24, 24], weight: 1 }
  - { _id: tbNamesRoadRow25, type: text, name: Zeruiah Saltmarsh, description: "", range: [25, 25], weight: 1 }
  - { _id: tbNamesRoadRow26, type: text, name: Ayodele Sedge, description: "", range: [26, 26], weight: 1 }
  - { _id: tbNamesRoadRow27, type: text, name: Bashir Tidewell, description: "", range: [27, 27], weight: 1 }
  - { _id: tbNamesRoadRow28, type: text, name: Chiamaka Yarrow, description: "", range: [28, 28], weight: 1 }
  - { _id: tbNamesRoadRow29, type: text, name: Daoud Winnow, description: "", range: [29, 29], weight: 1 }
  - { _id: tbNamesRoadRow30, type: text, name: Consolata Bleakwater, description: "", range: [30, 30], weight: 1 }
  - { _id: tbNamesRoadRow31, type: text, name: Folasade Burdock, description: "", range: [31, 31], weight: 1 }
  - { _id: tbNamesRoadRow32, type: text, name: Goran Thatchell, description: "", range: [32, 32], weight: 1 }
  - { _id: tbNamesRoadRow33, type: text, name: Hanneke Sloe, description: "", range: [33, 33], weight: 1 }
  - { _id: tbNamesRoadRow34, type: text, name: Ikenna Plover, description: "", range: [34, 34], weight: 1 }
  - { _id: tbNamesRoadRow35, type: text, name: Jamila Woad, description: "", range: [35, 35], weight: 1 }
  - { _id: tbNamesRoadRow36, type: text, name: Kasimir Haywain, description: "", range: [36, 36], weight: 1 }
  - { _id: tbNamesRoadRow37, type: text, name: Leofric Elver, description: "", range: [37, 37], weight: 1 }
  - { _id: tbNamesRoadRow38, type: text, name: Mehrnaz Cobnut, description: "", range: [38, 38], weight: 1 }
  - { _id: tbNamesRoadRow39, type: text, name: Nkechi Fairwater, description: "", range: [39, 39], weight: 1 }
  - { _id: tbNamesRoadRow40, type: text, name: Oriel Shingle, description: "", range: [40, 40], weight: 1 }
  - { _id: tbNamesRoadRow41, type: text, name: Lammas Kit, description: "", range: [41, 41], weight: 1 }
  - { _id: tbNamesRoadRow42, type: text, name: Thrice-Drowned Perkin, description: "", range: [42, 42], weight: 1 }
  - { _id: tbNamesRoadRow43, type: text, name: Goodwife Agrimony, description: "", range: [43, 43], weight: 1 }
  - { _id: tbNamesRoadRow44, type: text, name: Gaffer Hemlock, description: "", range: [44, 44], weight: 1 }
  - { _id: tbNamesRoadRow45, type: text, name: Michaelmas Jude, description: "", range: [45, 45], weight: 1 }
  - { _id: tbNamesRoadRow46, type: text, name: Left-Hand Tibby, description: "", range: [46, 46], weight: 1 }
  - { _id: tbNamesRoadRow47, type: text, name: Parson Whimbrel, description: "", range: [47, 47], weight: 1 }
  - { _id: tbNamesRoadRow48, type: text, name: Barefoot Rayner, description: "", range: [48, 48], weight: 1 }
