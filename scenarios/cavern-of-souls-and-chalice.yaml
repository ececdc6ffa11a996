title: Cavern of Souls against Chalice of the Void
question: >-
  Alice casts Llanowar Elves with colored mana from Cavern of Souls, naming Elf. Does Chalice of the Void on one
  counter it?
answer: No. The Chalice triggers, but the mana made the spell uncounterable.
rules: ["101.2", "106.6"]
request:
  state:
    players:
      - id: alice
        hand: [Llanowar Elves]
        battlefield: [{ card: Cavern of Souls, chosen: Elf }]
      - id: bob
        battlefield: [{ card: Chalice of the Void, counters: { charge: 1 } }]
  actions:
    - { type: cast, card: Llanowar Elves }
expect:
  players:
    alice: { battlefield: [Cavern of Souls, Llanowar Elves] }
