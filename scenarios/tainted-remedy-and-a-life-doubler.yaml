title: Tainted Remedy against a life doubler
question: Bob has Tainted Remedy. Alice has Boon Reflection and would gain 3 life. How much does she lose?
answer: 3 or 6, as she chooses. If Tainted Remedy applies first, there is no gain left for Boon Reflection to double.
rules: ["616.1", "616.1f"]
request:
  state:
    players:
      - id: alice
        hand: [Lightning Helix]
        battlefield: [Mountain, Plains, Boon Reflection]
      - id: bob
        battlefield: [Tainted Remedy]
  actions:
    - { type: cast, card: Lightning Helix, targets: [bob] }
expect:
  decision: { player: alice }
  outcomes:
    - players:
        alice: { life: 17 }
    - players:
        alice: { life: 14 }
