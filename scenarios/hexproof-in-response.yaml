title: Gaining hexproof in response
question: Murder already targets Bob's creature when he gives it hexproof. Is that too late?
answer: No. Targets are checked again as a spell resolves, and Murder's is no longer legal.
rules: ["608.2b", "702.11b"]
request:
  state:
    players:
      - id: alice
        hand: [Murder]
        battlefield: [3 Swamp]
      - id: bob
        hand: [Blossoming Defense]
        battlefield: [Forest, Grizzly Bears]
  actions:
    - { type: cast, card: Murder, targets: [Grizzly Bears] }
    - { type: cast, card: Blossoming Defense, targets: [Grizzly Bears] }
expect:
  players:
    alice: { graveyard: [Murder] }
  permanents:
    Grizzly Bears: { power: 4 }
