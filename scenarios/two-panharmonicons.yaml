title: Two Panharmonicons
question: Alice has two Panharmonicons and casts Elvish Visionary. Does she draw three cards or four?
answer: Three. Each Panharmonicon adds one trigger. They do not double each other.
rules: ["603.2d"]
request:
  state:
    players:
      - id: alice
        hand: [Elvish Visionary]
        battlefield: [2 Forest, 2 Panharmonicon]
      - id: bob
  actions:
    - { type: cast, card: Elvish Visionary }
expect:
  players:
    alice: { hand: 3 }
