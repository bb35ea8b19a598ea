_id: streetNpcNames00
name: Names on the Doorbells
img: systems/sorceries/icons/street/ringing-bell.svg
formula: 1d40
replacement: true
displayRoll: true
results:
  - _id: doorbell00000001
    type: text
    name: Alf Grommet
    description: ""
    range: [1, 1]
    weight: 1
  - _id: doorbell00000002
    type: text
    name: Bisi Latchford
    description: ""
    range: [2, 2]
    weight: 1
  - _id: doorbell00000003
    type: text
    name: Cosmo Drabble
    description: ""
    range: [3, 3]
    weight: 1
  - _id: doorbell00000004
    type: text
    name: Dilys Stopcock
    description: ""
    range: [4, 4]
    weight: 1
  - _id: doorbell00000005
    type: text
    name: Efosa Pilchard
    description: ""
    range: [5, 5]
    weight: 1
  - _id: doorbell00000006
    type: text
    name: Fenella Soot
    description: ""
    range: [6, 6]
    weight: 1
  - _id: doorbell00000007
    type: text
    name: Gus Abernathy-Obi
    description: ""
    range: [7, 7]
    weight: 1
  - _id: doorbell00000008
    type: text
    name: Halima Trivet
    description: ""
    range: [8, 8]
    weight: 1
  - _id: doorbell00000009
    type: text
    name: Ivor Clinker
    description: ""
    range: [9, 9]
    weight: 1
  - _id: doorbell00000010
    type: text
    name: Jolanta Whelk
    description: ""
    range: [10, 10]
    weight: 1
  - _id: doorbell00000011
    type: text
    name: Kwabena Shunt
    description: ""
    range: [11, 11]
    weight: 1
  - _id: doorbell00000012
    type: text
    name: Lottie Carbolic
    description: ""
    range: [12, 12]
    weight: 1
  - _id: doorbell00000013
    type: text
    name: Mungo Szabo
    description: ""
    range: [13, 13]
    weight: 1
  - _id: doorbell00000014
    type: text
    name: Nasreen Tannoy
    description: ""
    range: [14, 14]
    weight: 1
  - _id: doorbell00000015
    type: text
    name: Osric Bunting
    description: ""
    range: [15, 15]
    weight: 1
  - _id: doorbell00000016
    type: text
    name: Perpetua Grout
    description: ""
    range: [16, 16]
    weight: 1
  - _id: doorbell00000017
    type: text
    name: Quentin Mbeki
    description: ""
    range: [17, 17]
    weight: 1
  - _id: doorbell00000018
    type: text
    name: Rukmini Scupper
    description: ""
    range: [18, 18]
    weight: 1
  - _id: doorbell00000019
    type: text
    name: Sid Vinegar
    description: ""
    range: [19, 19]
    weight: 1
  - _id: doorbell00000020
    type: text
    name: Thandeka Rawlplug
    description: ""
    range: [20, 20]
    weight: 1
  - _id: doorbell00000021
    type: text
    name: Ulf Mangle
    description: ""
    range: [21, 21]
    weight: 1
  - _id: doorbell00000022
    type: text
    name: Verity Culvert
    description: ""
    range: [22, 22]
    weight: 1
  - _id: doorbell00000023
    type: text
    name: Wojtek Dripping
    description: ""
    range: [23, 23]
    weight: 1
  - _id: doorbell00000024
    type: text
    name: Ximena Bollard
    description: ""
    range: [24, 24]
    weight: 1
  - _id: doorbell00000025
    type: text
    name: Yusuf Creosote
    description: ""
    range: [25, 25]
    weight: 1
  - _id: doorbell00000026
    type: text
    name: Zelda Nwosu-Platt
    description: ""
    range: [26, 26]
    weight: 1
  - _id: doorbell00000027
    type: text
    name: Barnaby Sluice
    description: ""
    range: [27, 27]
    weight: 1
  - _id: doorbell00000028
    type: text
    name: Chiyo Gasket
    description: ""
    range: [28, 28]
    weight: 1
  - _id: doorbell00000029
    type: text
    name: Desmond Tripe
    description: ""
    range: [29, 29]
    weight: 1
  - _id: doorbell00000030
    type: text
    name: Enid Kowalczyk
    description: ""
    range: [30, 30]
    weight: 1
  - _id: doorbell00000031
    type: text
    name: Farouk Mezzanine
    description: ""
    range: [31, 31]
    weight: 1
  - _id: doorbell00000032
    type: text
    name: Gladys Ampere
    description: ""
    range: [32, 32]
    weight: 1
  - _id: doorbell00000033
    type: text
    name: Hyun-woo Spigot
    description: ""
    range: [33, 33]
    weight: 1
  - _id: doorbell00000034
    type: text
    name: Imelda Cistern
    description: ""
    range: [34, 34]
    weight: 1
  - _id: doorbell00000035
    type: text
    name: Jethro Baptiste
    description: ""
    range: [35, 35]
    weight: 1
  - _id: doorbell00000036
    type: text
    name: Kiki Linoleum
    description: ""
    range: [36, 36]
    weight: 1
  - _id: doorbell00000037
    type: text
    name: Lennox Duckboard
    description: ""
    range: [37, 37]
    weight: 1
  - _id: doorbell00000038
    type: text
    name: Mavis Achterberg
    description: ""
    range: [38, 38]
    weight: 1
  - _id: doorbell00000039
    type: text
    name: Nico Paraffin
    description: ""
    range: [39, 39]
    weight: 1
  - _id: doorbell00000040
    type: text
    name: Ottoline Skip
    description: ""
    range: [40, 40]
    weight: 1
