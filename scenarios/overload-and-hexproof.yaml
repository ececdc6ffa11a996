title: Overload and hexproof
question: Does an overloaded Cyclonic Rift return a creature with hexproof?
answer: Yes. Overload changes "target" to "each", so the spell targets nothing.
rules: ["702.96b", "702.96a"]
request:
  state:
    players:
      - id: alice
        hand: [Cyclonic Rift]
        battlefield: [7 Island, Grizzly Bears]
      - id: bob
        battlefield: [Gladecover Scout, Sol Ring, Forest]
  actions:
    - { type: cast, card: Cyclonic Rift, using: overload }
expect:
  players:
    bob: { hand: [Gladecover Scout, Sol Ring], battlefield: [Forest] }
    alice: { hand: 0 }
