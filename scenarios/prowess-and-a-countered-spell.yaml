title: Prowess when the spell is countered
question: Bob counters Alice's Shock. Does her Monastery Swiftspear still get +1/+1?
answer: Yes. Prowess triggers on casting, whatever becomes of the spell.
rules: ["702.108a", "601.2i"]
request:
  state:
    players:
      - id: alice
        hand: [Shock]
        battlefield: [Mountain, Monastery Swiftspear]
      - id: bob
        hand: [Counterspell]
        battlefield: [2 Island]
  actions:
    - { type: cast, card: Shock, targets: [bob] }
    - { type: cast, card: Counterspell, targets: [Shock] }
expect:
  players:
    bob: { life: 20 }
  permanents:
    Monastery Swiftspear: { power: 2, toughness: 3 }
