title: Convoke with creatures that just arrived
question: Can Alice tap creatures that came in this turn to convoke Stoke the Flames?
answer: Yes. Summoning sickness stops attacking and a creature's own tap-symbol abilities. Convoke is neither.
rules: ["702.51a", "302.6"]
request:
  state:
    players:
      - id: alice
        hand: [Stoke the Flames]
        battlefield: [2 Mountain, { card: Grizzly Bears, count: 2, summoningSick: true }]
      - id: bob
  actions:
    - { type: cast, card: Stoke the Flames, targets: [bob] }
expect:
  players:
    bob: { life: 16 }
  permanents:
    Grizzly Bears: { tapped: true }
