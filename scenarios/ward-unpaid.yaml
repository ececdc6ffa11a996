title: Targeting a creature with ward
question: Can Alice target a creature that has ward {2} when she can't pay the {2}?
answer: >-
  Yes, but it is wasted. Ward is a trigger and not a cost of casting. It counters her spell when she does not pay.
rules: ["702.21a"]
request:
  state:
    players:
      - id: alice
        hand: [Shock]
        battlefield: [Mountain]
      - id: bob
        battlefield: [Tomakul Honor Guard]
  actions:
    - { type: cast, card: Shock, targets: [Tomakul Honor Guard] }
expect:
  players:
    alice: { graveyard: [Shock] }
  permanents:
    Tomakul Honor Guard: { damage: 0 }
