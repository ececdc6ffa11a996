title: Evoke under Torpor Orb
question: Alice evokes Mulldrifter with Torpor Orb on the battlefield. What happens?
answer: She keeps it and draws nothing. The draw and evoke's sacrifice both trigger on entering, so neither triggers.
rules: ["101.2", "702.74a", "603.6a"]
request:
  state:
    players:
      - id: alice
        hand: [Mulldrifter]
        battlefield: [3 Island]
      - id: bob
        battlefield: [Torpor Orb]
  actions:
    - { type: cast, card: Mulldrifter, using: evoke }
expect:
  players:
    alice: { hand: 0, battlefield: [3 Island, Mulldrifter] }
