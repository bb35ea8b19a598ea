_id: streetLooks00000
name: Looks on a Bad Day
img: systems/sorceries/icons/street/hoodie.svg
formula: 1d20
replacement: true
displayRoll: true
results:
  - _id: looks00000000001
    type: text
    name: A fur coat over a hospital gown; eyes that have already found the exit.
    description: ""
    range: [1, 1]
    weight: 1
  - _id: looks00000000002
    type: text
    name: Last night's sequins under a bin-bag poncho; eyes like two stubbed cigarettes.
    description: ""
    range: [2, 2]
    weight: 1
  - _id: looks00000000003
    type: text
    name: A dead uncle's suit, cuffs stapled up; eyes that price your shoes.
    description: ""
    range: [3, 3]
    weight: 1
  - _id: looks00000000004
    type: text
    name: Fishing waders and a very good silk scarf; wet, forgiving eyes.
    description: ""
    range: [4, 4]
    weight: 1
  - _id: looks00000000005
    type: text
    name: A tram conductor's jacket with someone else's bullet hole; eyes that want to see your ticket.
    description: ""
    range: [5, 5]
    weight: 1
  - _id: looks00000000006
    type: text
    name: Three cardigans, no two buttoned alike; eyes that blink one at a time.
    description: ""
    range: [6, 6]
    weight: 1
  - _id: looks00000000007
    type: text
    name: A wedding dress dyed black in a sink; eyes that dare you to ask.
    description: ""
    range: [7, 7]
    weight: 1
  - _id: looks00000000008
    type: text
    name: Pyjamas tucked into steel-capped boots; eyes last closed on Tuesday.
    description: ""
    range: [8, 8]
    weight: 1
  - _id: looks00000000009
    type: text
    name: A rival gang's colours, inside out; wide, helpful, lying eyes.
    description: ""
    range: [9, 9]
    weight: 1
  - _id: looks00000000010
    type: text
    name: A clear plastic mac over a map of old burns; eyes the green of an exit sign.
    description: ""
    range: [10, 10]
    weight: 1
  - _id: looks00000000011
    type: text
    name: Chef's whites gone the colour of stock; eyes that follow your sandwich.
    description: ""
    range: [11, 11]
    weight: 1
  - _id: looks00000000012
    type: text
    name: A sleeping bag with leg holes; the calm eyes of someone with a plan.
    description: ""
    range: [12, 12]
    weight: 1
  - _id: looks00000000013
    type: text
    name: Motorbike leathers, no motorbike; eyes fixed on a distance that Tower doesn't have.
    description: ""
    range: [13, 13]
    weight: 1
  - _id: looks00000000014
    type: text
    name: A school blazer twenty years too small; eyes still waiting to be picked.
    description: ""
    range: [14, 14]
    weight: 1
  - _id: looks00000000015
    type: text
    name: A hotel bathrobe and every ring you own; eyes that expect to be recognised.
    description: ""
    range: [15, 15]
    weight: 1
  - _id: looks00000000016
    type: text
    name: Overalls stiff with other people's paint; one sad eye, one delighted.
    description: ""
    range: [16, 16]
    weight: 1
  - _id: looks00000000017
    type: text
    name: Funeral blacks, worn shiny from use; eyes that guess your height and width.
    description: ""
    range: [17, 17]
    weight: 1
  - _id: looks00000000018
    type: text
    name: The bottom half of a mascot costume; eyes that have seen the inside of the head.
    description: ""
    range: [18, 18]
    weight: 1
  - _id: looks00000000019
    type: text
    name: A raincoat that drips even indoors; eyes like coins at the bottom of a drain.
    description: ""
    range: [19, 19]
    weight: 1
  - _id: looks00000000020
    type: text
    name: An immaculate shirt, one sleeve burnt off; eyes that would do it again.
    description: ""
    range: [20, 20]
    weight: 1
