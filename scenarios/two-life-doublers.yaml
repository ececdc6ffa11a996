title: Rhox Faithmender and Boon Reflection
question: Alice has two effects that double her life gain. How much does she gain from Lightning Helix?
answer: She gains 12. Each applies once, so 3 becomes 6 and then 12.
rules: ["614.5", "616.1f"]
request:
  state:
    players:
      - id: alice
        hand: [Lightning Helix]
        battlefield: [Mountain, Plains, Rhox Faithmender, Boon Reflection]
      - id: bob
  actions:
    - { type: cast, card: Lightning Helix, targets: [bob] }
  options: { decisions: default }
expect:
  players:
    alice: { life: 32 }
    bob: { life: 17 }
