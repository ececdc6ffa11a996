title: Creatures that arrive after Overrun
question: Alice resolves Overrun and then casts Llanowar Elves. Do the Elves get +3/+3?
answer: No. A spell that changes characteristics affects only what is there as it resolves.
rules: ["611.2c"]
request:
  state:
    players:
      - id: alice
        hand: [Overrun, Llanowar Elves]
        battlefield: [6 Forest, Grizzly Bears]
      - id: bob
  actions:
    - { type: cast, card: Overrun }
    - { type: resolve }
    - { type: cast, card: Llanowar Elves }
expect:
  permanents:
    Grizzly Bears: { power: 5, keywords: [trample] }
    Llanowar Elves: { power: 1, keywords: [] }
