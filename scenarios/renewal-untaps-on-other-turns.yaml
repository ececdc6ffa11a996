title: Quest for Renewal in an opponent's untap step
question: Alice's Quest for Renewal has four counters. What of hers untaps in Bob's untap step?
answer: All her creatures, with no choice, at the same time as Bob's permanents. Her lands stay tapped.
rules: ["502.3"]
request:
  state:
    players:
      - id: alice
        battlefield:
          - { card: Quest for Renewal, counters: { quest: 4 } }
          - { card: Grizzly Bears, tapped: true }
          - { card: Forest, tapped: true }
      - id: bob
        battlefield: [{ card: Island, tapped: true }]
  actions:
    - { type: advance, step: upkeep }
expect:
  permanents:
    Grizzly Bears: { tapped: false }
    Island: { tapped: false }
    Forest: { tapped: true }
