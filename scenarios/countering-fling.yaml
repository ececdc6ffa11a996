title: Countering a spell with a sacrifice as its cost
question: Bob counters Fling. Does Alice keep her creature?
answer: No. She sacrificed it to cast the spell, and costs are not refunded.
rules: ["701.6b", "601.2h"]
request:
  state:
    players:
      - id: alice
        hand: [Fling]
        battlefield: [2 Mountain, Craw Wurm]
      - id: bob
        hand: [Counterspell]
        battlefield: [2 Island]
  actions:
    - { type: cast, card: Fling, targets: [bob] }
    - { type: cast, card: Counterspell, targets: [Fling] }
expect:
  players:
    alice: { graveyard: [Craw Wurm, Fling] }
    bob: { life: 20 }
